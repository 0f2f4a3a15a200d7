import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { describeHours } from '@/domain/hours/describe-hours'
import { HoursList, SpecialDays } from './hours-list'
import { Live } from './live'

export function OpeningHours({ hours }: { hours: Hours }): ReactNode {
  return (
    <div className="text-sm">
      <HoursList lines={describeHours(hours)} />
      <Live hours={hours} show="special-days">
        <SpecialDays hours={hours} />
      </Live>
    </div>
  )
}
