import { readHours } from '@/domain/hours/read-hours'
import type { Hours } from '@/domain/hours/types'
import { WEEKDAYS } from '@/domain/model'
import { parseTimeZone } from '@/domain/parse/calendar'
import type * as Stored from '../sanity.types'
import type { Fields } from './fields'

const toTypedShifts = (shifts: Fields<Stored.Shift>[]) =>
  shifts.map((shift) => ({ opens: shift.text('opens'), closes: shift.text('closes') }))

export function toHours(stored: Fields<Stored.Hours>): Hours {
  const { hours, problems } = readHours({
    ...Object.fromEntries(WEEKDAYS.map((day) => [day, toTypedShifts(stored.list(day))])),
    timeZone: stored.required('timeZone', parseTimeZone, 'UTC'),
    zoneLabel: stored.text('zoneLabel'),
    specialDays: stored.list('specialDays').map((day) => ({
      date: day.text('date'),
      endDate: day.text('endDate'),
      name: day.text('name'),
      shifts: toTypedShifts(day.list('shifts')),
    })),
  })
  for (const { path, message } of problems) {
    // Whoever shows a problem puts the field's name before it and a full stop after it.
    stored.skip(path[0] as keyof Stored.Hours, `needs a correction. ${message.slice(0, -1)}`)
  }
  return hours
}
