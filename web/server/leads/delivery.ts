/** Takes stored leads to their destinations. Any number of instances can share one inbox. */
import pMap from 'p-map'
import type { LeadInbox } from '@/content/private/lead-inbox'
import { NOT_SENT } from '@/domain/leads/document'
import type { Delivery, LeadConversation, LeadRecord } from '@/domain/leads/types'
import { type Clock, withRetries } from './clock'
import { type Destinations, sendTo } from './destinations'
import { alertFor } from './destinations/destination'
import { reportInboxFault } from './fault'
import { afterAttempt, dueAt, isOwedTo, leased, newDelivery } from './retry-schedule'

const BATCH = 100
/** Each claim is a write, and hosted Sanity takes 25 a second from one address. */
const CLAIMS_AT_ONCE = 5

export interface DeliveryParts {
  inbox: LeadInbox
  destinations: Destinations
  clock: Clock
  siteUrl: string
  /** Resolves to nothing until the call has words to show. */
  conversationOf: (callId: string) => Promise<LeadConversation | undefined>
  /** A line to put at the top of every alert. */
  warning?: () => string | undefined
}

export interface Sweep {
  /** The sends that it began. Each resolves to when its lead is next due. */
  sends: Promise<number>[]
  /** When the first of the leads that it did not send is due. */
  nextAt: number
  /** The ids of leads that carry a request from Studio. */
  requests: string[]
}

export interface ResendReport {
  delivered: number
  /** Leads that another sender holds. */
  busy: number
  failures: { destination: string; cause: string }[]
}

export interface Deliverer {
  destinationNames: string[]
  /** Sends the lead if it is due there. Resolves to when it is next due. */
  deliver: (id: string, destination: string) => Promise<number>
  /** Begins whatever is due, and waits for no send, so that one that hangs holds back no other. */
  sweep: () => Promise<Sweep>
  /** Sends every undelivered lead now, but for spam and for those that another sender holds. */
  resend: () => Promise<ResendReport>
  /** Makes a follow-up due wherever the lead's alert went without its conversation. */
  queueFollowUp: (id: string) => Promise<boolean>
}

export function createDeliverer(parts: DeliveryParts): Deliverer {
  const { inbox, destinations, clock, siteUrl } = parts
  const destinationNames = Object.keys(destinations)
  const isDue = (delivery?: Delivery) => dueAt(delivery) <= clock.now()
  const isHeld = (delivery?: Delivery) => delivery?.status === 'sending' && !isDue(delivery)

  const setDelivery = (
    id: string,
    name: string,
    next: (delivery: Delivery, record: LeadRecord) => Delivery | false,
  ) =>
    inbox.update(id, (record) => {
      const delivery = next(record.deliveries[name] ?? NOT_SENT, record)
      return delivery ? { deliveries: { ...record.deliveries, [name]: delivery } } : undefined
    })

  /** Takes the lease. Without one, `seen` is the state that stood in the way. */
  async function claim(id: string, name: string, wanted: (delivery: Delivery) => boolean) {
    let seen: Delivery | undefined
    const record = await setDelivery(id, name, (delivery, { stage }) => {
      seen = delivery
      if (!wanted(delivery)) return false
      // A lead that was marked as spam while it waited is not announced after all.
      return stage === 'spam' ? NOT_SENT : leased(delivery, clock.now())
    })
    return { seen, claimed: record?.stage === 'spam' ? undefined : record }
  }

  /** An alert goes without its conversation rather than not at all. */
  const conversationOf = (callId: string) => parts.conversationOf(callId).catch(() => undefined)

  async function queueFollowUp(id: string): Promise<boolean> {
    const updated = await inbox.update(id, ({ deliveries }) => {
      const followUp = { ...newDelivery(clock.now()), conversation: 'followUp' } as const
      const owed = destinationNames.filter((name) => deliveries[name]?.conversation === 'missing')
      if (owed.length === 0) return undefined
      return {
        deliveries: { ...deliveries, ...Object.fromEntries(owed.map((n) => [n, followUp])) },
      }
    })
    return updated !== undefined
  }

  async function send({ lead, deliveries }: LeadRecord, name: string): Promise<Delivery> {
    const [destination, lease] = [destinations[name], deliveries[name]]
    if (!destination || !lease) throw new Error(`${name} has not been claimed.`)
    const callId = destination.readByPeople ? lead.callId : undefined
    const conversation = callId ? await conversationOf(callId) : undefined
    const followUp = lease.conversation === 'followUp'
    const alert = alertFor(lead, { siteUrl, conversation, followUp, warning: parts.warning?.() })
    const failure = await sendTo(destination, alert)

    const outcome = afterAttempt(name, lease.attempts, failure, clock.now())
    const lacksConversation = callId && !conversation && !failure && !followUp
    outcome.conversation = lacksConversation ? 'missing' : lease.conversation
    // The lease is gone if it ran out, or if the lead changed and has to be sent afresh.
    const stillHeld = ({ status, nextAttemptAt }: Delivery) =>
      status === 'sending' && nextAttemptAt === lease.nextAttemptAt
    await withRetries(clock, () => setDelivery(lead.id, name, (now) => stillHeld(now) && outcome))

    // A call that ended during the send found no finished alert to follow up.
    const isOwed = lacksConversation && (await conversationOf(callId))
    return isOwed && (await queueFollowUp(lead.id)) ? newDelivery(clock.now()) : outcome
  }

  async function sweepOne(name: string, queued: { id: string; at: number }[]) {
    const due = queued.filter(({ at }) => at <= clock.now())
    const sends: Promise<number>[] = []
    const begin = async ({ id }: { id: string }) => {
      const { claimed, seen } = await claim(id, name, isDue)
      const sent = claimed ? send(claimed, name).then(dueAt) : Promise.resolve(dueAt(seen))
      // If the outcome cannot be recorded, the lead is due again when its lease runs out.
      sends.push(
        sent.catch((error: unknown) => {
          reportInboxFault(error)
          return dueAt(claimed?.deliveries[name])
        }),
      )
    }
    await pMap(due, begin, { concurrency: CLAIMS_AT_ONCE })
    const nextAt = due.length === BATCH ? clock.now() : (queued[due.length]?.at ?? Infinity)
    return { sends, nextAt }
  }

  return {
    destinationNames,
    queueFollowUp,

    async deliver(id, name) {
      const { claimed, seen } = await claim(id, name, isDue)
      return dueAt(claimed ? await send(claimed, name) : seen)
    },

    async sweep() {
      const { attempts, requests } = await inbox.queue(destinationNames, BATCH)
      const swept = await pMap(destinationNames, (name) => sweepOne(name, attempts[name] ?? []))
      return {
        sends: swept.flatMap(({ sends }) => sends),
        nextAt: Math.min(...swept.map(({ nextAt }) => nextAt)),
        requests,
      }
    },

    async resend() {
      const oldestFirst = (await inbox.list()).filter(({ stage }) => stage !== 'spam').reverse()
      const [delivered, busy] = [new Set<string>(), new Set<string>()]
      const failures: ResendReport['failures'] = []
      await pMap(destinationNames, (name) => {
        const owed = oldestFirst.filter(({ deliveries }) => isOwedTo(name, deliveries))
        const resendOne = async ({ lead: { id } }: LeadRecord) => {
          const isFree = (delivery: Delivery) =>
            delivery.status !== 'delivered' && !isHeld(delivery)
          const { claimed } = await claim(id, name, isFree)
          const outcome = claimed && (await send(claimed, name))
          if (outcome?.cause) failures.push({ destination: name, cause: outcome.cause })
          else (outcome ? delivered : busy).add(id)
        }
        return pMap(owed, resendOne, { concurrency: CLAIMS_AT_ONCE })
      })
      return { delivered: delivered.size, busy: busy.size, failures }
    },
  }
}
