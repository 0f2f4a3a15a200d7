import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { widestStatus } from '@/domain/hours/describe-status'
import { Live } from './live'

export function OpenStatus({ hours }: { hours: Hours }): ReactNode {
  return (
    <span className="open-status" data-widest={widestStatus(hours)}>
      <Live hours={hours} show="status" />
    </span>
  )
}
