import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { HoursList } from './hours-list'
import { Live } from './live'

export function OpeningHours({ hours }: { hours: Hours }): ReactNode {
  return (
    <div className="text-sm">
      <Live hours={hours} show="list">
        <HoursList hours={hours} />
      </Live>
    </div>
  )
}
