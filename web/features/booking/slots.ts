import type { Hours } from '@/domain/hours/types'
import {
  addDays,
  DAY,
  formatDate,
  formatTime,
  MINUTE,
  wallClock,
  weekdayOf,
  zoneName,
} from '@/domain/hours/calendar'
import { openPeriods } from '@/domain/hours/open-periods'

export const CALL_MINUTES = 30
const DAYS_OFFERED = 14
/** Someone has to read the request and answer it before the call. */
const NOTICE_MINUTES = 60

/** Three weeks hold today and the next fourteen days, whichever weekday today is. */
export const DAYS_SHOWN = 21

export interface Slot {
  start: number
  /** On the visitor's clock, such as "9:30 AM". */
  time: string
}

export interface Day {
  /** On the visitor's calendar. */
  date: string
  today: boolean
  slots: Slot[]
}

/** When a whole call fits into the opening hours, from an hour ahead to two weeks ahead. */
export function slotStarts(hours: Hours, now: number): number[] {
  const from = now + NOTICE_MINUTES * MINUTE
  const until = now + DAYS_OFFERED * DAY
  const length = CALL_MINUTES * MINUTE
  return openPeriods(hours, from, until)
    .flatMap(({ start, end }) =>
      Array.from({ length: Math.floor((end - start) / length) }, (_, n) => start + n * length),
    )
    .filter((start) => start >= from && start < until)
}

/** On the night that clocks go back, the same time comes twice. */
function tellRepeatsApart(slots: Slot[], timeZone: string): Slot[] {
  return slots.map(({ start, time }) => {
    const repeated = slots.some((other) => other.time === time && other.start !== start)
    return { start, time: repeated ? `${time} ${zoneName(timeZone, 'short', start)}` : time }
  })
}

/** The visitor's calendar, from this week's Sunday, with each day's slots. */
export function calendarDays(hours: Hours, now: number, timeZone: string): Day[] {
  const today = wallClock(timeZone, now).date
  const sunday = addDays(today, -((weekdayOf(today) + 1) % 7))
  const starts = slotStarts(hours, now).map((start) => ({ start, ...wallClock(timeZone, start) }))
  return Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = addDays(sunday, index)
    const slots = starts
      .filter((slot) => slot.date === date)
      .map(({ start, minutes }) => ({ start, time: formatTime(minutes) }))
    return { date, today: date === today, slots: tellRepeatsApart(slots, timeZone) }
  })
}

export const nameDay = (date: string): string =>
  formatDate(date, { weekday: 'long', month: 'long', day: 'numeric' })
