import type { SanityConfig } from '@/config/env'
import {
  deliveryPath,
  IS_LEAD,
  LEAD_ID_PREFIX,
  type LeadDocument,
  readLeadDocument,
  toLeadFields,
} from '@/domain/leads/document'
import type { LeadRecord } from '@/domain/leads/types'
import { createSanityClient } from '../client'

const PAGE_SIZE = 1000
const DELETES_AT_ONCE = 200
const TIMEOUT_MS = 10_000
/** Each conflict means that another writer got through, so a few rounds are enough for all. */
const MOST_CONFLICTS = 10

/** The parts of a lead to replace, or nothing to leave it as it is. It may be called again. */
export type LeadChange = (record: LeadRecord) => Partial<LeadRecord> | undefined

export interface Queue {
  /** For each destination, the leads with an attempt ahead of them, soonest first. */
  attempts: Record<string, { id: string; at: number }[]>
  /** The ids of leads that carry a request from Studio. */
  requests: string[]
}

export interface LeadInbox {
  /** Does nothing when the lead is already there. */
  add: (record: LeadRecord, signal?: AbortSignal) => Promise<void>
  get: (id: string) => Promise<LeadRecord | undefined>
  /**
   * Applies the change to the lead as it is now, so that it never overwrites an edit that it has not
   * seen. Resolves to the result, or to nothing when the lead is gone or `change` declined.
   */
  update: (id: string, change: LeadChange) => Promise<LeadRecord | undefined>
  remove: (ids: string[]) => Promise<void>
  queue: (destinations: string[], limit: number) => Promise<Queue>
  /** How many leads there are, and how many of them came at or after `since`. */
  count: (since: string) => Promise<{ total: number; recent: number }>
  /** Newest first. */
  list: () => Promise<LeadRecord[]>
  receivedBefore: (time: string) => Promise<LeadRecord[]>
  ofCall: (callId: string) => Promise<LeadRecord[]>
  ofInvitees: (ids: string[]) => Promise<LeadRecord[]>
  /** The conversations whose words hold this lower-case text, in any letter case. */
  callsMentioning: (text: string) => Promise<{ callId: string; words: string }[]>
}

const toId = (documentId: string) => documentId.slice(LEAD_ID_PREFIX.length)
const inTime = () => ({ signal: AbortSignal.timeout(TIMEOUT_MS) })

/** `async` does not wait for Sanity's search index. A booking is found by a query, so it must. */
const visibilityOf = ({ invitees }: LeadRecord) => (invitees ? 'sync' : 'async')

/** The inbox in the configured dataset. There is none without a write token. */
export function openLeadInbox(sanity: SanityConfig): LeadInbox | undefined {
  if (!sanity.writeToken) return undefined
  // The callers choose when to try again, because some of them have a visitor waiting.
  const client = createSanityClient(sanity, sanity.writeToken, 0)
  const read = (id: string) => client.getDocument<LeadDocument>(LEAD_ID_PREFIX + id, inTime())
  // One update of a lead at a time, or its destinations would spend requests on conflicts.
  const updating = new Map<string, Promise<unknown>>()

  async function update(id: string, change: LeadChange, conflicts = 0) {
    const document = await read(id)
    const record = document && readLeadDocument(document)
    const parts = record && change(record)
    if (!parts) return undefined
    const fields = toLeadFields(parts)
    try {
      await client
        .patch(document._id, { ifRevisionID: document._rev })
        .set(fields)
        .unset(Object.keys(fields).filter((name) => fields[name] === undefined))
        .commit({ visibility: visibilityOf(record), returnDocuments: false, ...inTime() })
      return { ...record, ...parts }
    } catch (error) {
      const { statusCode } = error as { statusCode?: number }
      if ((statusCode !== 409 && statusCode !== 404) || conflicts >= MOST_CONFLICTS) throw error
      return update(id, change, conflicts + 1)
    }
  }

  async function find(filter: string, params: object = {}): Promise<LeadRecord[]> {
    // The ids come first, and then each page by id. Filtering again for each page would be quadratic.
    const ids = await client.fetch<string[]>(`*[${IS_LEAD} && ${filter}]._id`, { ...params })
    const documents: LeadDocument[] = []
    for (let start = 0; start < ids.length; start += PAGE_SIZE) {
      const page = { ids: ids.slice(start, start + PAGE_SIZE) }
      documents.push(...(await client.fetch<LeadDocument[]>('*[_id in $ids]', page)))
    }
    return documents
      .sort((a, b) => Date.parse(b.receivedAt) - Date.parse(a.receivedAt))
      .map(readLeadDocument)
  }

  return {
    async add(record, signal = inTime().signal) {
      signal.throwIfAborted()
      await client.createIfNotExists(
        { _id: LEAD_ID_PREFIX + record.lead.id, _type: 'lead', ...toLeadFields(record) },
        { visibility: visibilityOf(record), returnDocuments: false, signal },
      )
    },

    get: (id) => read(id).then((document) => document && readLeadDocument(document)),

    update(id, change) {
      const run = () => update(id, change)
      const result = updating.get(id)?.then(run, run) ?? run()
      const forget = () => updating.get(id) === result && updating.delete(id)
      updating.set(id, result)
      result.then(forget, forget)
      return result
    },

    async remove(ids) {
      for (let start = 0; start < ids.length; start += DELETES_AT_ONCE) {
        const batch = ids.slice(start, start + DELETES_AT_ONCE)
        await client.mutate(batch.map((id) => ({ delete: { id: LEAD_ID_PREFIX + id } })))
      }
    },

    async queue(destinations, limit) {
      const lists = destinations.map((name) => {
        const at = `${deliveryPath(name)}.nextAttemptAt`
        return `*[${IS_LEAD} && defined(${at})] | order(${at}) [0...${limit}] {_id, "at": ${at}}`
      })
      const query = `[${[`*[${IS_LEAD} && defined(request)] {_id}`, ...lists].join(', ')}]`
      type Lists = { _id: string; at: string }[][]
      const [requests = [], ...found] = await client.fetch<Lists>(query, {}, inTime())
      const attempts = destinations.map((name, index) => [
        name,
        found[index]?.map(({ _id, at }) => ({ id: toId(_id), at: Date.parse(at) || 0 })),
      ])
      return {
        attempts: Object.fromEntries(attempts) as Queue['attempts'],
        requests: requests.map(({ _id }) => toId(_id)),
      }
    },

    count: (since) =>
      client.fetch(
        '{"total": count(*[_type == "lead"]), "recent": count(*[_type == "lead" && receivedAt >= $since])}',
        { since },
        inTime(),
      ),

    list: () => find('true'),
    receivedBefore: (time) => find('dateTime(receivedAt) < dateTime($time)', { time }),
    ofCall: (callId) => find('callId == $callId', { callId }),
    ofInvitees: (ids) => find('defined(invitees) && count(invitees[_key in $ids]) > 0', { ids }),
    callsMentioning: (text) =>
      client.fetch(
        `*[_type == "conversation"] {callId, "words": lower(coalesce(transcript, "") + " " + coalesce(summary, ""))}
          [count(string::split(words, $text)) > 1]`,
        { text },
      ),
  }
}
