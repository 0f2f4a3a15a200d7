import type { ReactNode } from 'react'
import { describeStatus, statusHoldsUntil, widestStatus } from '@/domain/hours/describe-status'
import type { Hours } from '@/domain/hours/types'
import { HoursList, StatusText } from './hours-list'
import { Live } from './live'

export function OpeningHours({ hours }: { hours: Hours }): ReactNode {
  const now = new Date()
  return (
    <div className="text-sm">
      <Live hours={hours} show="list" from={+now} until={statusHoldsUntil(hours, now)}>
        <HoursList hours={hours} now={now} />
      </Live>
    </div>
  )
}

export function OpenStatus({ hours }: { hours: Hours }): ReactNode {
  const now = new Date()
  return (
    <span className="open-status" data-widest={widestStatus(hours)}>
      <Live hours={hours} show="status" from={+now} until={statusHoldsUntil(hours, now)}>
        <StatusText {...describeStatus(hours, now)} />
      </Live>
    </span>
  )
}
