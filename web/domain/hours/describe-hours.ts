import type { Hours, Shift } from './types'
import { formatDate, formatTime, MINUTES_A_DAY, wallClock, type Moment } from './calendar'
import { comingSpecialDays, mergeShifts, WEEKDAYS, zoneLabel } from './schedule'

export interface HoursLine {
  days: string
  times: string
}

function describeShifts(hours: Hours, shifts?: Shift[]): string {
  const merged = mergeShifts(shifts)
  if (merged.length === 0) return 'Closed'
  if (merged.some(({ opens, closes }) => closes - opens === MINUTES_A_DAY)) return 'Open 24 hours'
  const spans = merged.map(({ opens, closes }) => `${formatTime(opens)} to ${formatTime(closes)}`)
  return `${spans.join(' and ')} ${zoneLabel(hours)}`
}

/** The usual week, with neighbouring days that keep the same hours on one line. */
export function describeHours(hours: Hours): HoursLine[] {
  const runs: { days: string[]; times: string }[] = []
  WEEKDAYS.forEach((day, index) => {
    const times = describeShifts(hours, hours.week[index])
    const run = runs.at(-1)
    if (run?.times === times) run.days.push(day)
    else runs.push({ days: [day], times })
  })
  return runs.map(({ days, times }) => ({
    days: days.length > 2 ? `${days[0]} to ${days.at(-1)}` : days.join(' and '),
    times,
  }))
}

/** Holidays and special hours from today on, such as "Christmas Day, December 25" and "Closed". */
export function describeSpecialDays(hours: Hours, now: Moment): HoursLine[] {
  const thisYear = wallClock(hours.timeZone, now).date.slice(0, 4)
  return comingSpecialDays(hours, now).map(({ date, name, shifts }) => {
    const year = date.startsWith(thisYear) ? undefined : 'numeric'
    const day = formatDate(date, { month: 'long', day: 'numeric', year })
    return { days: name ? `${name}, ${day}` : day, times: describeShifts(hours, shifts) }
  })
}
