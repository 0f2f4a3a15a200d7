import fc from 'fast-check'
import type { Hours } from '@/domain/hours/types'

export const shift = (opens: number, closes: number) => ({ opens: opens * 60, closes: closes * 60 })

const workday = [shift(9, 18)]

export const OFFICE_HOURS: Hours = {
  timeZone: 'America/Los_Angeles',
  zoneLabel: 'PST',
  week: [workday, workday, workday, workday, workday, [], []],
  specialDays: [],
}

export const everyDay = (...shifts: Hours['week'][number]): Hours => ({
  ...OFFICE_HOURS,
  week: Array.from({ length: 7 }, () => shifts),
})

/** Among them: offsets of 30 and 45 minutes, a 30-minute change, and changes at midnight. */
export const anyZone = fc.constantFrom(
  'America/Los_Angeles',
  'America/Chicago',
  'America/St_Johns',
  'America/Santiago',
  'America/Havana',
  'Europe/London',
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
  'UTC',
)

/** Days apart, because small integers near one end would miss most of the year. */
export const anyInstant = fc
  .tuple(fc.nat(730), fc.nat(86_399))
  .map(([day, second]) => Date.parse('2026-01-01') + (day * 86_400 + second) * 1000)
