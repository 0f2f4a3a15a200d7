/** The work on leads that are in the inbox: sending, Studio's requests, follow-ups and retention. */
import type { Config } from '@/config/env'
import type { LeadInbox } from '@/content/private/lead-inbox'
import type { LeadRecord, RequestResult } from '@/domain/leads/types'
import { type Capacity, createCapacity } from './capacity'
import type { Clock } from './clock'
import type { Conversations } from './conversations'
import { createDeliverer } from './delivery'
import type { Destinations } from './destinations'
import {
  createServerlessDispatcher,
  createTimerDispatcher,
  type Dispatcher,
  throttled,
} from './dispatcher'
import { eraseLeadsBefore, erasePerson } from './erase'
import { reportInboxFault } from './fault'
import { newDeliveries } from './retry-schedule'

const HOUR_MS = 3_600_000

/** Runs work once the response has gone. In Next, this is `after`. */
export type Defer = (work: () => Promise<void>) => void

interface Parts {
  config: Config
  serverless: boolean
  clock: Clock
  inbox: LeadInbox
  destinations: Destinations
  conversations: Conversations
}

export interface Storage extends Pick<Parts, 'inbox' | 'conversations'> {
  capacity: Capacity
  dispatcher: Dispatcher
  /** Does what Studio has asked for on this lead, if anything. */
  runStudioRequest: (id: string, defer: Defer) => Promise<RequestResult>
  followUp: (callId: string) => Promise<void>
}

export function openStorage(parts: Parts): Storage {
  const { config, clock, inbox, conversations } = parts
  const capacity = createCapacity(inbox, config.leadLimits, clock)
  const deliverer = createDeliverer({
    ...parts,
    siteUrl: config.siteUrl,
    conversationOf: conversations.get,
    warning: capacity.warning,
  })
  const erasing = { inbox, dataDir: config.dataDir, eraseCall: conversations.erase }
  const log = (problems: string[] = []) =>
    problems.forEach((line) => console.error(`Leads: ${line}`))

  /** Those that have not had it. If all have, someone wants another copy, so all of them. */
  function whereToSendAgain({ deliveries }: LeadRecord): string[] {
    const all = deliverer.destinationNames
    const owed = all.filter((name) => deliveries[name]?.status !== 'delivered')
    return owed.length > 0 ? owed : all
  }

  const runStudioRequest: Storage['runStudioRequest'] = async (id, defer) => {
    const record = await inbox.get(id)
    if (record?.request === 'erase')
      return { erased: await erasePerson(erasing, record.lead.email) }
    if (!record?.request) return {}

    const sendingTo = whereToSendAgain(record)
    await inbox.update(id, ({ request, deliveries }) => {
      if (request !== 'send') return undefined
      // Replacing the lease of a send that is under way would deliver the lead twice at once.
      const idle = sendingTo.filter((name) => deliveries[name]?.status !== 'sending')
      const fresh = newDeliveries(idle, clock.now())
      return { request: undefined, deliveries: { ...deliveries, ...fresh } }
    })
    defer(() => dispatcher.dispatch(id))
    return { sendingTo }
  }

  const removeExpired = throttled(clock, HOUR_MS, async () => {
    const days = config.leadRetentionDays
    if (days) log(await eraseLeadsBefore(erasing, clock.now() - days * 24 * HOUR_MS))
    await conversations.removeExpired(clock.now())
  })

  /** Studio calls the site about each request, and a sweep picks up any whose call was lost. */
  async function afterSweep(requests: string[]) {
    const sending: Promise<void>[] = []
    for (const id of requests) {
      await runStudioRequest(id, (work) => sending.push(work())).then(
        ({ erased }) => log(erased?.problems),
        reportInboxFault,
      )
    }
    await Promise.all([removeExpired().catch(reportInboxFault), ...sending])
  }

  const createDispatcher = parts.serverless ? createServerlessDispatcher : createTimerDispatcher
  const dispatcher = createDispatcher({ deliverer, clock, afterSweep })

  async function followUp(callId: string) {
    if (!(await conversations.get(callId))) return
    const followUpOne = async ({ lead }: LeadRecord) => {
      if (await deliverer.queueFollowUp(lead.id)) await dispatcher.dispatch(lead.id)
    }
    await Promise.all((await inbox.ofCall(callId)).map(followUpOne))
  }

  return { inbox, conversations, capacity, dispatcher, runStudioRequest, followUp }
}
