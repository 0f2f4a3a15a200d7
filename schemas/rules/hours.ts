import type { CustomValidatorResult } from 'sanity'
import { parseClosingTime, parseTime } from '@/domain/parse/time'

interface TypedShift {
  _key?: string
  opens?: string
  closes?: string
}

const read = (shift: TypedShift) => ({
  opens: parseTime(shift.opens ?? '') ?? NaN,
  closes: parseClosingTime(shift.closes ?? '') ?? NaN,
})

export function checkShiftOrder(shift: TypedShift | undefined): CustomValidatorResult {
  const { opens, closes } = read(shift ?? {})
  if (!(closes <= opens)) return true
  return {
    path: ['closes'],
    message:
      'Closing must come after opening. Check AM and PM. For a night shift, close at midnight and add the rest to the next day.',
  }
}

export function checkOverlap(shifts: TypedShift[] = []): CustomValidatorResult {
  const spans = shifts.map((shift) => ({
    ...read(shift),
    label: `${shift.opens} to ${shift.closes}`,
  }))
  for (const [index, span] of spans.entries()) {
    const other = spans
      .slice(index + 1)
      .find(({ opens, closes }) => opens < span.closes && span.opens < closes)
    if (other) return `${span.label} overlaps ${other.label}. Shorten one, or join them into one.`
  }
  return true
}

export function checkDistinctDates(days: { date?: string }[] = []): CustomValidatorResult {
  const dates = days.flatMap(({ date }) => date ?? [])
  const repeated = dates.find((date, index) => dates.indexOf(date) !== index)
  return !repeated || `${repeated} is listed twice. Keep one entry and give it all of its shifts.`
}
