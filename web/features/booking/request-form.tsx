import { useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import type { Hours } from '@/domain/hours/types'
import { Honeypot } from '@/features/leads/honeypot'
import { LeadFailure } from '@/features/leads/lead-failure'
import { SubmitButton } from '@/features/leads/submit-button'
import { useLeadForm } from '@/features/leads/use-lead-form'
import type { CarriedOver } from './carried-over'
import { RequestFields } from './request-fields'
import { RequestSent } from './request-sent'
import { SlotPicker, SlotPickerSkeleton } from './slot-picker'
import { nameDay } from './slots'
import { useSlotChoice, type SlotChoice } from './use-slot-choice'
import { labelZone } from './zones'

interface Props {
  hours: Hours
  contactEmail: string
  carried?: CarriedOver
}

const describe = ({ day, slot, timeZone }: SlotChoice) =>
  day && slot && `${nameDay(day.date)} at ${slot.time}, ${labelZone(timeZone)}`

export function RequestForm({ hours, contactEmail, carried }: Props): ReactNode {
  const choice = useSlotChoice(hours)
  const chosen = choice && describe(choice)
  const [requested, setRequested] = useState<string>()
  const { status, error, onSubmit, reset } = useLeadForm({
    source: 'booking',
    context: {
      requestedTime: choice?.slot && {
        start: new Date(choice.slot.start).toISOString(),
        timeZone: choice.timeZone,
      },
      estimate: carried?.estimate ? { summary: carried.estimate } : undefined,
      campaign: carried && Object.keys(carried.campaign).length > 0 ? carried.campaign : undefined,
    },
  })
  const done = status === 'done'
  const form = useRef<HTMLFormElement>(null)

  function change(): void {
    flushSync(reset)
    form.current?.querySelector<HTMLElement>('[name=email]')?.focus()
  }

  return (
    <form
      ref={form}
      // Until the page's code is running, this makes Enter do nothing rather than reload.
      method="dialog"
      onSubmit={(event) => {
        setRequested(chosen)
        onSubmit(event)
      }}
      className="@container p-4 sm:p-7"
    >
      {choice ? (
        <SlotPicker choice={choice} locked={done || status === 'sending'} />
      ) : (
        <SlotPickerSkeleton />
      )}
      <div className="relative mt-6 border-t border-line pt-6">
        <div className={done ? 'invisible' : undefined}>
          <RequestFields withEstimate={Boolean(carried?.estimate)} />
          <Honeypot />
          <div className="mt-5 grid items-center gap-x-6 gap-y-3 @lg:grid-cols-[1fr_auto]">
            <p
              aria-live="polite"
              className="flex min-h-10 items-center text-sm text-balance text-muted"
            >
              {chosen ? <span className="text-ink">{chosen}</span> : 'No time chosen yet.'}
            </p>
            <SubmitButton sending={status === 'sending'} className="min-w-44">
              Send request
            </SubmitButton>
          </div>
          <LeadFailure error={error} contactEmail={contactEmail} />
        </div>
        {done && <RequestSent time={requested} onChange={change} />}
      </div>
    </form>
  )
}
