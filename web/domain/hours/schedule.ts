import type { Hours, Shift } from './types'
import { wallClock, weekdayOf, zoneName, type Moment } from './calendar'

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const

export const zoneLabel = (hours: Hours): string => hours.zoneLabel || zoneName(hours.timeZone)

/** In order, with shifts that touch or overlap joined: a draft can hold them in any state. */
export function mergeShifts(shifts: Shift[] = []): Shift[] {
  const merged: Shift[] = []
  for (const { opens, closes } of [...shifts].sort((a, b) => a.opens - b.opens)) {
    const last = merged.at(-1)
    if (last && opens <= last.closes) last.closes = Math.max(last.closes, closes)
    else if (opens < closes) merged.push({ opens, closes })
  }
  return merged
}

export function shiftsOn(hours: Hours, date: string): Shift[] {
  const special = hours.specialDays.find((day) => day.date === date)
  return mergeShifts(special?.shifts ?? hours.week[weekdayOf(date)])
}

/** Today's and later ones, soonest first. */
export function comingSpecialDays(hours: Hours, now: Moment): Hours['specialDays'] {
  const today = wallClock(hours.timeZone, now).date
  return hours.specialDays
    .filter(({ date }) => date >= today)
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date))
}
