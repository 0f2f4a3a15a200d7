import { WEEKDAYS } from '@/domain/model'
import { parseDate, parseTimeZone } from '@/domain/parse/calendar'
import { parseClosingTime, parseTime } from '@/domain/parse/time'
import type * as Stored from '../sanity.types'
import type { Hours, Shift } from '@/domain/hours/types'
import type { Fields } from './fields'

function toShifts(shifts: Fields<Stored.Shift>[]): Shift[] {
  return shifts
    .flatMap((shift): Shift[] => {
      const opens = shift.required('opens', parseTime, NaN)
      const closes = shift.required('closes', parseClosingTime, NaN)
      return opens < closes ? [{ opens, closes }] : shift.fault('closes', 'is before opening', [])
    })
    .sort((first, second) => first.opens - second.opens)
}

export function toHours(hours: Fields<Stored.Hours>): Hours {
  return {
    timeZone: hours.required('timeZone', parseTimeZone, 'UTC'),
    zoneLabel: hours.text('zoneLabel'),
    week: WEEKDAYS.map((day) => toShifts(hours.list(day))),
    specialDays: hours
      .list('specialDays')
      .map((day) => ({
        date: day.required('date', parseDate, ''),
        name: day.text('name'),
        shifts: toShifts(day.list('shifts')),
      }))
      .filter(({ date }) => date)
      .sort((first, second) => first.date.localeCompare(second.date)),
  }
}
