import type { Hours, Shift, SpecialDay } from './types'
import {
  formatDate,
  formatTime,
  instantOf,
  MINUTES_A_DAY,
  wallClock,
  type Moment,
} from './calendar'
import { comingSpecialDays, mergeShifts, UNCLEAR_HOURS, WEEKDAYS } from './schedule'
import { zoneLabel } from './zone-label'

export interface HoursLine {
  days: string
  times: string
}

function describeShifts(shifts: Shift[] | undefined, zone: string): string {
  const merged = mergeShifts(shifts)
  if (merged.length === 0) return 'Closed'
  if (merged.some(({ opens, closes }) => closes - opens === MINUTES_A_DAY)) return 'Open 24 hours'
  const spans = merged.map(({ opens, closes }) => `${formatTime(opens)} to ${formatTime(closes)}`)
  return `${spans.join(' and ')} ${zone}`
}

/** The usual week, with neighbouring days that keep the same hours on one line. */
export function describeHours(hours: Hours, now: Moment = Date.now()): HoursLine[] {
  const zone = zoneLabel(hours, now)
  const runs: { days: string[]; times: string }[] = []
  WEEKDAYS.forEach((day, index) => {
    const times = hours.unclear?.includes(index)
      ? UNCLEAR_HOURS
      : describeShifts(hours.week[index], zone)
    const run = runs.at(-1)
    if (run?.times === times) run.days.push(day)
    else runs.push({ days: [day], times })
  })
  return runs.map(({ days, times }) => ({
    days: days.length > 2 ? `${days[0]} to ${days.at(-1)}` : days.join(' and '),
    times,
  }))
}

function describeDates({ date, endDate }: SpecialDay, thisYear: string): string {
  const year = (endDate ?? date).startsWith(thisYear) ? undefined : 'numeric'
  const last = formatDate(endDate ?? date, { month: 'long', day: 'numeric', year })
  return endDate ? `${formatDate(date, { month: 'long', day: 'numeric' })} to ${last}` : last
}

/** Holidays and special hours from today on, such as "Christmas Day, December 25" and "Closed". */
export function describeSpecialDays(hours: Hours, now: Moment): HoursLine[] {
  const thisYear = wallClock(hours.timeZone, now).date.slice(0, 4)
  return comingSpecialDays(hours, now).map((day) => {
    const dates = describeDates(day, thisYear)
    const noon = instantOf(hours.timeZone, { date: day.date, minutes: MINUTES_A_DAY / 2 })
    const zone = zoneLabel(hours, Math.max(noon, Number(now)))
    return {
      days: day.name ? `${day.name}, ${dates}` : dates,
      times: day.unclear ? UNCLEAR_HOURS : describeShifts(day.shifts, zone),
    }
  })
}
