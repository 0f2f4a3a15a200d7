import { Check } from 'lucide'
import { useEffect, useRef, type ReactNode } from 'react'
import { visitorEmail } from '@/features/leads/captured'
import { Icon } from '@/ui/icon'
import { useStore } from '@/ui/use-store'

/** Lies over the fields that it replaces, so the page keeps its height. */
export function RequestSent({
  time,
  onChange,
}: {
  time?: string
  onChange: () => void
}): ReactNode {
  const email = useStore(visitorEmail)
  const message = useRef<HTMLDivElement>(null)
  // The button that had focus is gone, and moving it here has the message read out.
  useEffect(() => message.current?.focus(), [])

  return (
    <div
      ref={message}
      role="status"
      tabIndex={-1}
      className="absolute inset-0 top-6 grid animate-enter content-center justify-items-center rounded-2xl border border-glow/25 bg-accent/10 p-5 text-center outline-none"
    >
      <span className="grid size-11 place-items-center rounded-full bg-accent text-white">
        <Icon of={Check} className="size-5" />
      </span>
      <h3 className="mt-4 text-xl font-semibold tracking-tight">Request sent</h3>
      {time && <p className="mt-1 text-balance text-glow">{time}</p>}
      <p className="mt-3 max-w-md text-sm text-balance wrap-anywhere text-muted">
        This is a request, not a confirmed booking yet. We will write to{' '}
        <span className="text-ink">{email}</span> to agree on the time.
      </p>
      <button type="button" onClick={onChange} className="link min-h-11 cursor-pointer text-sm">
        Change the details
      </button>
    </div>
  )
}
