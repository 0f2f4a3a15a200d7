import type { Lead, LeadInbox } from '@/domain/leads/types'
import type { Dispatcher } from './dispatcher'
import { reportInboxFault } from './fault'
import { withRetries } from './with-retries'
import { afterAttempt, newDelivery } from './retry-schedule'
import { type Send, WEBHOOK_TIMEOUT_MS } from './webhook'

const INBOX_DEADLINE_MS = 15_000
/** How long the inbox has to itself before the webhook is tried alongside it. */
const INBOX_HEAD_START_MS = 3000
const REMEMBERED_SENDS = 1000

/** Runs work once the response has gone. In Next, this is `after`. */
export type Defer = (work: () => Promise<void>) => void

export interface Destinations {
  inbox?: LeadInbox
  send?: Send
  /** There is one whenever there are both an inbox and a webhook. */
  dispatcher?: Dispatcher
}

/** Resolves to true as soon as one does, and to false once none can. */
function anyTrue(outcomes: Promise<boolean>[]): Promise<boolean> {
  return new Promise((resolve) => {
    for (const outcome of outcomes) void outcome.then((ok) => ok && resolve(true))
    void Promise.all(outcomes).then(() => resolve(false))
  })
}

function within(ms: number, outcome: Promise<boolean>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false)
    void outcome.then(resolve).finally(() => clearTimeout(timer))
  })
}

/** Resolves to true once a lead is safe in the inbox or at the webhook, and never before. */
export function createIntake({
  inbox,
  send,
  dispatcher,
}: Destinations): (lead: Lead, defer: Defer) => Promise<boolean> {
  // With no inbox to spot a double submit, the instance remembers its latest sends.
  const sends = new Map<string, Promise<boolean>>()

  async function store(lead: Lead): Promise<boolean> {
    if (!inbox) return false
    const delivery = send ? newDelivery(Date.now()) : ({ status: 'stored', attempts: 0 } as const)
    const deadline = AbortSignal.timeout(INBOX_DEADLINE_MS)
    try {
      await withRetries(() => inbox.add(lead, delivery, deadline), deadline)
      return true
    } catch (error) {
      reportInboxFault(error)
      return false
    }
  }

  async function sendDirectly(lead: Lead): Promise<boolean> {
    if (!send) return false
    const deadline = AbortSignal.timeout(WEBHOOK_TIMEOUT_MS)
    return withRetries(async () => {
      const failure = await send(lead, deadline)
      if (failure) throw new Error(failure.cause)
      return true
    }, deadline).catch((error: Error) => {
      console.error(`Leads: the webhook could not be used (${error.message}).`)
      sends.delete(lead.id)
      return false
    })
  }

  function sendOnce(lead: Lead): Promise<boolean> {
    const sent = sends.get(lead.id) ?? sendDirectly(lead)
    sends.set(lead.id, sent)
    const [oldest = ''] = sends.keys()
    if (sends.size > REMEMBERED_SENDS) sends.delete(oldest)
    return sent
  }

  /** Keeps a copy if the inbox is back, and stops a write that landed late from being sent again. */
  async function recordSent(lead: Lead) {
    const delivered = afterAttempt(1, undefined, Date.now())
    await inbox?.add(lead, delivered)
    const stored = await inbox?.get(lead.id)
    if (stored && stored.delivery.status !== 'delivered') await inbox?.update(stored, delivered)
  }

  return async (lead, defer) => {
    const stored = store(lead)
    const storedInTime = await within(INBOX_HEAD_START_MS, stored)
    const sent = storedInTime ? (sends.get(lead.id) ?? Promise.resolve(false)) : sendOnce(lead)

    defer(async () => {
      const [wasStored, wasSent] = await Promise.all([stored, sent])
      if (wasSent) await recordSent(lead).catch(reportInboxFault)
      else if (wasStored) await dispatcher?.dispatch(lead.id)
    })
    return anyTrue([stored, sent])
  }
}
