import type { ReactNode } from 'react'
import { describeHours, describeSpecialDays, type HoursLine } from '@/domain/hours/describe-hours'
import type { Status } from '@/domain/hours/describe-status'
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

export function HoursList({ hours, now }: { hours: Hours; now: Date }): ReactNode {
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

export function StatusText({ open, text }: Status): ReactNode {
  return (
    <span key={text} data-open={open}>
      {text}
    </span>
  )
}
