import type { ReactNode } from 'react'
import { describeHours, describeSpecialDays, type HoursLine } from '@/domain/hours/describe-hours'
import type { Hours } from '@/domain/hours/types'

const SPECIAL_DAYS_SHOWN = 3

function Lines({ lines }: { lines: HoursLine[] }): ReactNode {
  return (
    <ul className="space-y-3">
      {lines.map(({ days, times }) => (
        <li key={days + times}>
          <span className="block text-ink">{days}</span> <span className="text-muted">{times}</span>
        </li>
      ))}
    </ul>
  )
}

/** Without `now`, the time of rendering, which for a prerendered page may be long ago. */
export function HoursList({ hours, now = new Date() }: { hours: Hours; now?: Date }): ReactNode {
  const specialDays = describeSpecialDays(hours, now).slice(0, SPECIAL_DAYS_SHOWN)
  return (
    <>
      <Lines lines={describeHours(hours, now)} />
      {specialDays.length > 0 && (
        <div className="mt-4 border-t border-line pt-4">
          <Lines lines={specialDays} />
        </div>
      )}
    </>
  )
}
