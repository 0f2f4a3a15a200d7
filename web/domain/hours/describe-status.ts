import type { Hours } from './types'
import {
  addDays,
  formatDate,
  formatTime,
  instantOf,
  MINUTES_A_DAY,
  wallClock,
  type Moment,
} from './calendar'
import { isUnclearOn, shiftsOn, UNCLEAR_HOURS } from './schedule'
import { zoneLabel } from './zone-label'

export interface Status {
  open: boolean
  text: string
}

const DAYS_SEARCHED = 366

/** The next opening and closing, in minutes from today's midnight, following shifts past midnight. */
function nextOpenSpan(hours: Hours, today: string, now: number) {
  let span: { opens: number; closes: number } | undefined
  for (let day = 0; day < DAYS_SEARCHED; day++) {
    const midnight = day * MINUTES_A_DAY
    if (span && span.closes < midnight) return span
    for (const { opens, closes } of shiftsOn(hours, addDays(today, day))) {
      if (midnight + closes <= now) continue
      if (span && span.closes < midnight + opens) return span
      span = { opens: span?.opens ?? midnight + opens, closes: midnight + closes }
    }
  }
  return span
}

const closedUntil = (day: string, time: string) => `Closed, opens ${day}at ${time}`

/** Days are named, never "tomorrow", which is another day for a visitor far from the business. */
function nameDay(today: string, ahead: number) {
  if (ahead === 0) return ''
  const date = addDays(today, ahead)
  return `${formatDate(date, ahead < 7 ? { weekday: 'long' } : { month: 'long', day: 'numeric' })} `
}

export function describeStatus(hours: Hours, now: Moment): Status {
  const { date, minutes } = wallClock(hours.timeZone, now)
  const span = nextOpenSpan(hours, date, minutes)
  const time = (at: number) =>
    `${formatTime(at)} ${zoneLabel(hours, instantOf(hours.timeZone, { date, minutes: at }))}`

  if (isUnclearOn(hours, date)) return { open: false, text: UNCLEAR_HOURS }
  if (!span) return { open: false, text: 'Closed' }
  if (span.opens > minutes) {
    const ahead = Math.floor(span.opens / MINUTES_A_DAY)
    const between = Array.from({ length: ahead }, (_, day) => addDays(date, day))
    if (between.some((day) => isUnclearOn(hours, day))) return { open: false, text: 'Closed' }
    return { open: false, text: closedUntil(nameDay(date, ahead), time(span.opens)) }
  }
  const closesSoon = span.closes - minutes < MINUTES_A_DAY
  return { open: true, text: closesSoon ? `Open now until ${time(span.closes)}` : 'Open now' }
}

/** Neither the status nor the list of hours changes before this time: a shift's edge, or midnight. */
export function statusHoldsUntil(hours: Hours, now: Moment): number {
  const { date, minutes } = wallClock(hours.timeZone, now)
  const edges = shiftsOn(hours, date).flatMap(({ opens, closes }) => [opens, closes])
  const next = edges.find((edge) => edge > minutes) ?? MINUTES_A_DAY
  return instantOf(hours.timeZone, { date, minutes: next })
}

/** As wide as a status gets, for keeping its place on a page that does not know the time yet. */
export const widestStatus = (hours: Hours): string =>
  closedUntil('September 30 ', `10:00 AM ${zoneLabel(hours, Date.now())}`)
