import { CalendarCheck, CalendarClock } from 'lucide'
import { useEffect, useRef, type ReactNode } from 'react'
import { Icon } from '@/ui/icon'
import type { CalendlyStatus } from './mount-calendly'

interface Props {
  status: CalendlyStatus
  requesting: boolean
  formHeading: string
}

function titleAndDetail({ status, requesting, formHeading }: Props) {
  if (status === 'booked')
    return ['Your call is booked', 'The invitation is on its way to your inbox.']
  if (!requesting) return ['Pick a time', 'It goes straight into our calendar.']
  if (status === 'unavailable') return [formHeading, 'The calendar did not load, so ask us here.']
  return [formHeading, 'We will confirm it with you by email.']
}

export function SchedulerHeading(props: Props): ReactNode {
  const [title, detail] = titleAndDetail(props)
  const booked = props.status === 'booked'
  const heading = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (booked) heading.current?.scrollIntoView({ block: 'nearest' })
  }, [booked])

  return (
    <div
      ref={heading}
      className={`flex h-22 items-center gap-4 border-b border-line px-4 sm:px-7 ${booked ? 'bg-accent/20' : ''}`}
    >
      <span className="grid size-11 shrink-0 place-items-center rounded-xl border border-glow/25 bg-accent/15 text-glow max-sm:hidden">
        <Icon of={booked ? CalendarCheck : CalendarClock} className="size-5" />
      </span>
      <div aria-live="polite">
        <h2 id="scheduler-title" className="text-lg font-semibold tracking-tight">
          {title}
        </h2>
        <p className="text-sm text-muted">{detail}</p>
      </div>
    </div>
  )
}
