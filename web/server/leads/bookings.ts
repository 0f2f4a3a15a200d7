import { isDeepStrictEqual } from 'node:util'
import type { Lead, LeadRecord } from '@/domain/leads/types'
import { type BookingEvent, bookingOf, mergeInvitees } from './calendly'
import type { Clock } from './clock'
import type { Intake } from './intake'
import { newDeliveries } from './retry-schedule'
import type { Defer, Storage } from './storage'

interface Parts {
  accept: Intake
  storage?: Storage
  destinationNames: string[]
  clock: Clock
}

const filledIn = (lead: Lead) => Object.entries(lead).filter(([, value]) => value !== undefined)

/** Records Calendly's events, one at a time. It rejects when Calendly should send one again. */
export function createBookings(parts: Parts): (event: BookingEvent, defer: Defer) => Promise<void> {
  const { accept, storage, destinationNames, clock } = parts
  let last: Promise<unknown> = Promise.resolve()

  /** `others` are leads that turn out to be the same meeting, now that the event links them. */
  function merge(kept: LeadRecord, others: LeadRecord[], event: BookingEvent) {
    const all = [kept, ...others]
    const invitees = mergeInvitees([...all, event].flatMap((each) => each.invitees ?? []))
    if (others.length === 0 && isDeepStrictEqual(invitees, kept.invitees)) return undefined

    const booking = bookingOf(invitees)
    const fields = [...all, event].reverse().flatMap(({ lead }) => filledIn(lead))
    const needsAlert =
      booking?.status !== 'rescheduling' && !isDeepStrictEqual(booking, kept.lead.booking)
    return {
      lead: { ...(Object.fromEntries(fields) as unknown as Lead), booking },
      invitees,
      ...(needsAlert && { deliveries: newDeliveries(destinationNames, clock.now()) }),
      ...(others.length > 0 && {
        stage: all.find(({ stage }) => stage !== 'new')?.stage ?? 'new',
        notes: [...new Set(all.flatMap(({ notes }) => notes ?? []))].join('\n\n') || undefined,
        value: all.find(({ value }) => value !== undefined)?.value,
      }),
    }
  }

  async function record(event: BookingEvent, defer: Defer) {
    // A reschedule is two events. An alert for the first alone would give the old time.
    const awaitsNewTime = event.lead.booking?.status === 'rescheduling'
    if (!storage) return awaitsNewTime ? undefined : accept({ ...event, stage: 'new' }, defer)

    const { inbox, capacity, dispatcher } = storage
    const linked = await inbox.ofInvitees(event.invitees.map(({ _key }) => _key))
    const [oldest, ...others] = linked.reverse()
    if (!oldest) {
      const unannounced = { ...event, stage: 'new', deliveries: {} } as const
      await (awaitsNewTime
        ? capacity.admit(() => inbox.add(unannounced))
        : accept({ ...event, stage: 'new' }, defer))
    }
    // Also after adding, in case another instance added this lead first from another event.
    const { id } = oldest?.lead ?? event.lead
    const changed = await inbox.update(id, (kept) => merge(kept, others, event))
    await inbox.remove(others.map(({ lead }) => lead.id))
    if (changed) defer(() => dispatcher.dispatch(id))
  }

  return (event, defer) => {
    const recorded = last.then(() => record(event, defer))
    last = recorded.catch(() => undefined)
    return recorded
  }
}
