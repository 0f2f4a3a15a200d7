import type { ReactNode } from 'react'
import type { Hours } from '@/domain/hours/types'
import { useNow } from '@/ui/use-now'
import { describeStatus } from '@/domain/hours/describe-status'
import { HoursList, StatusText } from './hours-list'

export interface LiveViewProps {
  hours: Hours
  show: 'status' | 'list'
}

export function LiveView({ hours, show }: LiveViewProps): ReactNode {
  const now = useNow()
  if (show === 'list') return <HoursList hours={hours} now={now} />
  return <StatusText {...describeStatus(hours, now)} />
}
