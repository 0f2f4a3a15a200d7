/** Makes a new lead safe: in the inbox if it can, and else straight at its destinations. */
import { SEND_FAILED } from '@/domain/leads/limits'
import type { Deliveries, LeadConversation, LeadRecord } from '@/domain/leads/types'
import { Refusal } from '@/server/http/refusal'
import { type Clock, withRetries } from './clock'
import { type Destinations, sendTo } from './destinations'
import { type Alert, alertFor, type Destination, SEND_TIMEOUT_MS } from './destinations/destination'
import { reportInboxFault } from './fault'
import { afterAttempt, newDeliveries } from './retry-schedule'
import type { Defer, Storage } from './storage'

const INBOX_DEADLINE_MS = 15_000
/** How long the inbox has to itself before the destinations are tried alongside it. */
export const INBOX_HEAD_START_MS = 3000
const REMEMBERED_SENDS = 1000

export type Submission = Omit<LeadRecord, 'deliveries'> & { conversation?: LeadConversation }

/** Resolves once the lead is safe, and never before. Throws a `Refusal` if it cannot be. */
export type Intake = (submission: Submission, defer: Defer) => Promise<void>

/** Resolves to true as soon as one does, and to false once none can. */
const anyTrue = (outcomes: Promise<boolean>[]): Promise<boolean> =>
  Promise.any(outcomes.map(async (outcome) => (await outcome) || Promise.reject())).catch(
    () => false,
  )

export function createIntake(destinations: Destinations, clock: Clock, storage?: Storage): Intake {
  const names = Object.keys(destinations)
  // With no inbox to spot a double submit, the instance remembers its latest direct sends.
  const sends = new Map<string, Promise<boolean>>()

  /** Resolves to true when it is stored, to false on a fault, and to the reason if there is no room. */
  async function store(record: LeadRecord): Promise<boolean | Refusal> {
    if (!storage) return false
    const { inbox, capacity } = storage
    const deadline = AbortSignal.timeout(INBOX_DEADLINE_MS)
    const attempt = async () => {
      const refusal = await capacity.admit(() => inbox.add(record, deadline))
      // A repeat of a stored lead needs no room.
      return refusal && !(await inbox.get(record.lead.id)) ? refusal : true
    }
    return withRetries(clock, attempt, deadline).catch((error: unknown) => {
      reportInboxFault(error)
      return false
    })
  }

  /** For a lead that has been stored. Never rejects. */
  async function saveTranscript({ lead: { callId }, conversation }: Submission): Promise<void> {
    if (!callId || !conversation?.transcript) return
    await storage?.conversations
      .savePreview(callId, conversation.transcript)
      .catch(reportInboxFault)
  }

  async function sendDirectly(name: string, destination: Destination, alert: Alert) {
    const deadline = AbortSignal.timeout(SEND_TIMEOUT_MS)
    const attempt = async () => {
      const failure = await sendTo(destination, alert, deadline)
      if (failure && !failure.final) throw new Error(failure.cause)
      return failure?.cause
    }
    const cause = await withRetries(clock, attempt, deadline).catch((error: Error) => error.message)
    if (cause) console.error(`Leads: the ${name} destination could not be used (${cause}).`)
    return !cause
  }

  /** One outcome for each destination. Unless `needed`, it only reports the sends already made. */
  function directSends({ lead, conversation }: Submission, needed: boolean): Promise<boolean>[] {
    return Object.entries(destinations).map(async ([name, destination]) => {
      const key = JSON.stringify([name, lead.id, lead.booking])
      const earlier = sends.get(key)
      if (earlier || !needed) return earlier ?? false
      const alert = alertFor(lead, { conversation, warning: storage?.capacity.warning() })
      const sent = sendDirectly(name, destination, alert)
      sends.set(key, sent)
      const [oldest = ''] = sends.keys()
      if (sends.size > REMEMBERED_SENDS) sends.delete(oldest)
      if (!(await sent)) sends.delete(key)
      return sent
    })
  }

  /** Keeps a copy if the inbox is back, and stops a write that landed late from being sent again. */
  async function recordSent(record: LeadRecord, sentTo: string[]): Promise<boolean> {
    const done = (name: string) => [name, afterAttempt(name, 1, undefined, clock.now())]
    const delivered = Object.fromEntries(sentTo.map(done)) as Deliveries
    const marked = ({ deliveries }: LeadRecord) => ({ deliveries: { ...deliveries, ...delivered } })
    if ((await store({ ...record, ...marked(record) })) !== true) return false
    await storage?.inbox.update(record.lead.id, marked).catch(reportInboxFault)
    return true
  }

  function within(ms: number, outcome: Promise<boolean>): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = clock.schedule(() => resolve(false), ms)
      void outcome.then(resolve).finally(cancel)
    })
  }

  return async (submission, defer) => {
    const { conversation, ...parts } = submission
    const { lead, stage } = parts
    const deliveries = stage === 'spam' ? {} : newDeliveries(names, clock.now())
    const record = { ...parts, deliveries }
    const storing = store(record)
    const stored = storing.then(async (outcome) => {
      if (outcome === true) await saveTranscript(submission)
      return outcome === true
    })
    // A script caught by the honeypot is told the same as a visitor, so it learns nothing.
    if (stage === 'spam') return void (await stored)

    const isStored = storing.then((outcome) => outcome === true)
    const sent = directSends(submission, !(await within(INBOX_HEAD_START_MS, isStored)))

    defer(async () => {
      const [wasStored, ...wasSent] = await Promise.all([stored, ...sent])
      const sentTo = names.filter((_, index) => wasSent[index])
      const isInInbox = sentTo.length > 0 ? await recordSent(record, sentTo) : wasStored
      if (isInInbox && !wasStored) await saveTranscript(submission)
      if (isInInbox) await storage?.dispatcher.dispatch(lead.id)
    })
    if (await anyTrue([stored, ...sent])) return
    throw (await storing) || new Refusal(503, SEND_FAILED)
  }
}
