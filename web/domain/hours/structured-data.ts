import type { OpeningHoursSpecification } from 'schema-dts'
import type { Hours, Shift } from './types'
import { MINUTES_A_DAY, type Moment } from './calendar'
import { comingSpecialDays, mergeShifts, WEEKDAYS } from './schedule'

/** Search engines read 00:00 to 00:00 as closed, and 23:59 as the end of the day. */
const CLOSED: Shift = { opens: 0, closes: 0 }

function clockTime(minutes: number) {
  const capped = Math.min(minutes, MINUTES_A_DAY - 1)
  return [Math.floor(capped / 60), capped % 60].map((n) => String(n).padStart(2, '0')).join(':')
}

const specify = ({ opens, closes }: Shift) => ({
  '@type': 'OpeningHoursSpecification' as const,
  opens: clockTime(opens),
  closes: clockTime(closes),
})

export function openingHoursSpecification(hours: Hours, now: Moment): OpeningHoursSpecification[] {
  const usual = new Map<string, { shift: Shift; days: (typeof WEEKDAYS)[number][] }>()
  WEEKDAYS.forEach((day, index) => {
    for (const shift of mergeShifts(hours.week[index])) {
      const key = `${shift.opens}-${shift.closes}`
      usual.set(key, { shift, days: [...(usual.get(key)?.days ?? []), day] })
    }
  })

  const special = comingSpecialDays(hours, now).flatMap((day) => {
    const { date, endDate = date, shifts, unclear } = day
    if (unclear) return []
    const open = mergeShifts(shifts)
    return (open.length > 0 ? open : [CLOSED]).map((shift) => ({
      ...specify(shift),
      validFrom: date,
      validThrough: endDate,
    }))
  })

  return [
    ...Array.from(usual.values(), ({ shift, days }) => ({ ...specify(shift), dayOfWeek: days })),
    ...special,
  ]
}
