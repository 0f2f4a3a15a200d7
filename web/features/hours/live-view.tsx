import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { useNow } from '@/ui/use-now'
import { describeStatus } from '@/domain/hours/describe-status'
import { SpecialDays } from './hours-list'

export interface LiveViewProps {
  hours: Hours
  show: 'status' | 'special-days'
}

export function LiveView({ hours, show }: LiveViewProps): ReactNode {
  const now = useNow()
  if (show === 'special-days') return <SpecialDays hours={hours} now={now} />
  const { open, text } = describeStatus(hours, now)
  return <span data-open={open}>{text}</span>
}
