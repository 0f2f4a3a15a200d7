import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { describeSpecialDays, type HoursLine } from '@/domain/hours/describe-hours'

const SPECIAL_DAYS_SHOWN = 3

export function HoursList({ lines }: { lines: HoursLine[] }): ReactNode {
  return (
    <ul className="space-y-3">
      {lines.map(({ days, times }) => (
        <li key={days}>
          <span className="block text-ink">{days}</span> <span className="text-muted">{times}</span>
        </li>
      ))}
    </ul>
  )
}

/** Without `now`, the time of rendering, which for a prerendered page may be long ago. */
export function SpecialDays({ hours, now = new Date() }: { hours: Hours; now?: Date }): ReactNode {
  const lines = describeSpecialDays(hours, now).slice(0, SPECIAL_DAYS_SHOWN)
  if (lines.length === 0) return null
  return (
    <div className="mt-4 border-t border-line pt-4">
      <HoursList lines={lines} />
    </div>
  )
}
