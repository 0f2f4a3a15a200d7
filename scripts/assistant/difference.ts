import { fieldAt, isRecord, textAt } from '@/domain/untrusted'
import type { Assistant } from './build-assistant'

/** What sending these fields would change, as lines that start with - or +. */
export function describeDifference(stored: Assistant, wanted: Assistant): string[] {
  const fields = Object.keys(wanted)
  const before = new Set(fields.flatMap((field) => toLines(stored[field], field)))
  const after = new Set(fields.flatMap((field) => toLines(wanted[field], field)))
  const fieldOf = (line: string) => fields.indexOf(/\w+/.exec(line)?.[0] ?? '')
  return [
    ...[...before].filter((line) => !after.has(line)).map((line) => `- ${line}`),
    ...[...after].filter((line) => !before.has(line)).map((line) => `+ ${line}`),
  ]
    .sort((a, b) => fieldOf(a) - fieldOf(b))
    .map((line) => line.replace(/(\.headers\.[^:]+): .*/, '$1: (hidden)'))
}

/** One line for each value. A list's entries go by name, so that a new one does not move the rest. */
function toLines(value: unknown, path: string): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((entry) => toLines(entry, `${path}[${labelOf(entry)}]`))
  }
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([key, inner]) => toLines(inner, `${path}.${key}`))
  }
  const lines = value == null ? [] : String(value).split('\n')
  return lines.filter(Boolean).map((line) => `${path}: ${line}`)
}

function labelOf(entry: unknown): string {
  const named = fieldAt(entry, 'function') ?? entry
  return textAt(named, 'name') ?? textAt(entry, 'role') ?? textAt(entry, 'type') ?? ''
}
