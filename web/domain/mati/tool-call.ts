/** A tool call comes from a language model that any visitor can talk into anything. */
import { SECTION_IDS, type SectionId } from '../home-sections'
import {
  DEFAULT_INPUT,
  INPUT_LIMITS,
  type NumberField,
  type RoiInput,
  SERVICE_TYPES,
} from '../pricing/input'
import { parseNumber } from '../pricing/parse-number'
import { isRecord } from '../untrusted'

export type ToolCall =
  | { name: 'show_section'; section: SectionId }
  | { name: 'show_use_cases'; tab: string }
  | { name: 'calculate_roi'; input: RoiInput }
  | { name: 'open_email_bar' }
  | { name: 'open_booking' }

export type ToolName = ToolCall['name']

/** Says what was wrong, so that the model can correct it, and never repeats what it was sent. */
export class ToolError extends Error {}

const MAX_ARGUMENTS_LENGTH = 2000

export function parseToolCall(name: unknown, args: unknown, tabs: string[]): ToolCall {
  switch (name) {
    case 'show_section':
      return { name, section: oneOf(SECTION_IDS, 'section', readArguments(args).section) }
    case 'show_use_cases':
      return { name, tab: oneOf(tabs, 'tab', readArguments(args).tab) }
    case 'calculate_roi':
      return { name, input: readRoiInput(readArguments(args)) }
    case 'open_email_bar':
    case 'open_booking':
      return { name }
    default:
      throw new ToolError('the page has no such tool')
  }
}

/** The value to use, or nothing when the calculator would refuse it. */
export function withinLimits(field: NumberField, value: number): number | undefined {
  const { min, max, peak } = INPUT_LIMITS[field]
  const usable = peak && value >= 0 ? Math.max(min, Math.ceil(value)) : value
  return usable >= min && usable <= max ? usable : undefined
}

function readArguments(args: unknown): Record<string, unknown> {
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

function oneOf<T extends string>(choices: readonly T[], name: string, value: unknown): T {
  const wanted = typeof value === 'string' ? value.trim().toLowerCase() : undefined
  const choice = choices.find((candidate) => candidate.toLowerCase() === wanted)
  if (choice !== undefined) return choice
  throw new ToolError(`${name} must be one of ${choices.join(', ')}`)
}

function readRoiInput(args: Record<string, unknown>): RoiInput {
  const input = { ...DEFAULT_INPUT }
  for (const [field, value] of Object.entries(args)) {
    // Passing over a misnamed figure would price the default in its place.
    if (!isField(field)) {
      throw new ToolError(`the only arguments are ${Object.keys(input).join(', ')}`)
    }
    if (value == null) continue
    if (field === 'serviceType') input[field] = oneOf(SERVICE_TYPES, field, value)
    else input[field] = readNumber(field, value)
  }
  return input
}

function isField(name: string): name is keyof RoiInput {
  return Object.hasOwn(DEFAULT_INPUT, name)
}

function readNumber(field: NumberField, value: unknown): number {
  const number = typeof value === 'string' ? parseNumber(value) : value
  const usable = typeof number === 'number' ? withinLimits(field, number) : undefined
  if (usable !== undefined) return usable
  const { min, max } = INPUT_LIMITS[field]
  throw new ToolError(`${field} must be a number from ${min} to ${max}`)
}
