/** A tool's arguments come from a language model that any visitor can talk into anything. */
import { isRecord } from '../untrusted'

export type Arguments = Record<string, unknown>

/** Says what was wrong, so that the model can correct it, and never repeats what it was sent. */
export class ToolError extends Error {}

const MAX_ARGUMENTS_LENGTH = 4000
const MAX_TEXT_LENGTH = 300

export function readArguments(args: unknown): Arguments {
  const value = typeof args === 'string' ? parseJson(args) : args
  if (isRecord(value)) return value
  throw new ToolError('the arguments must be a short JSON object')
}

function parseJson(text: string): unknown {
  try {
    return text.length > MAX_ARGUMENTS_LENGTH ? undefined : JSON.parse(text)
  } catch {
    return undefined
  }
}

export function oneOf<T extends string>(choices: readonly T[], name: string, value: unknown): T {
  const wanted = typeof value === 'string' ? value.trim().toLowerCase() : undefined
  const choice = choices.find((candidate) => candidate.toLowerCase() === wanted)
  if (choice !== undefined) return choice
  throw new ToolError(`${name} must be one of ${choices.join(', ')}`)
}

/** Trimmed and cut to length. Anything but text or a number reads as empty. */
export function shortText(value: unknown): string {
  const isText = typeof value === 'string' || typeof value === 'number'
  return isText ? String(value).trim().slice(0, MAX_TEXT_LENGTH) : ''
}
