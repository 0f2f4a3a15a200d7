import type { SanityConfig } from '@/config/env'
import { createSanityClient } from '../client'
import { describeContext } from '@/domain/leads/details'
import type { Delivery, Lead, LeadContext, LeadInbox, StoredLead } from '@/domain/leads/types'

/** Sanity shows an id with a dot in it to nobody without a token, even in a public dataset. */
const ID_PREFIX = 'leads.'
const LEADS = '_type == "lead" && _id in path("leads.*")'
const PAGE_SIZE = 2000
const TIMEOUT_MS = 10_000

type LeadDocument = Omit<Lead, 'id' | 'context'> & {
  _id: string
  _rev: string
  /** As JSON, since each new key of an object would count against the dataset's attribute limit. */
  context?: string
  delivery?: Delivery
}

/** An import can store anything there, and one odd lead must not hold up the rest. */
function readContext(stored: unknown): LeadContext {
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored)
  try {
    const context: unknown = JSON.parse(text)
    return typeof context === 'object' && context ? (context as LeadContext) : { text }
  } catch {
    return { text }
  }
}

function fromDocument(document: LeadDocument): StoredLead {
  const { email, timestamp, receivedAt, source, callId, name, note } = document
  const id = document._id.slice(ID_PREFIX.length)
  const context = document.context ? readContext(document.context) : undefined
  return {
    lead: { id, email, timestamp, receivedAt, source, callId, name, note, context },
    delivery: document.delivery ?? { status: 'stored', attempts: 0 },
    revision: document._rev,
  }
}

function toDocument({ id, context, ...lead }: Lead, delivery: Delivery) {
  return {
    _id: ID_PREFIX + id,
    _type: 'lead',
    ...lead,
    details: describeContext(context) || undefined,
    context: context && JSON.stringify(context),
    delivery,
  }
}

/** The inbox in the configured dataset. There is none without a write token. */
export function openLeadInbox(sanity: SanityConfig): LeadInbox | undefined {
  if (!sanity.writeToken) return undefined
  // The callers choose when to try again, because some of them have a visitor waiting.
  const client = createSanityClient(sanity, sanity.writeToken, 0)
  const inTime = () => ({ signal: AbortSignal.timeout(TIMEOUT_MS) })

  return {
    async add(lead, delivery, signal = inTime().signal) {
      signal.throwIfAborted()
      // `async` answers once the write is committed, without waiting for the search index.
      const options = { visibility: 'async', returnDocuments: false, signal } as const
      await client.createIfNotExists(toDocument(lead, delivery), options)
    },

    async get(id) {
      const document = await client.getDocument<LeadDocument>(ID_PREFIX + id, inTime())
      return document && fromDocument(document)
    },

    async update({ lead, revision }, delivery) {
      const patch = client
        .patch(ID_PREFIX + lead.id)
        .ifRevisionId(revision)
        .set({ delivery })
      try {
        return fromDocument(await patch.commit<LeadDocument>({ visibility: 'async', ...inTime() }))
      } catch (error) {
        const { statusCode } = error as { statusCode?: number }
        if (statusCode === 409 || statusCode === 404) return undefined
        throw error
      }
    },

    async queued(limit) {
      const query = `*[${LEADS} && defined(delivery.nextAttemptAt)] | order(delivery.nextAttemptAt) [0...${limit}]`
      return (await client.fetch<LeadDocument[]>(query, {}, inTime())).map(fromDocument)
    },

    async list(which) {
      const filter = which === 'all' ? LEADS : `${LEADS} && delivery.status != "delivered"`
      // Paged by id, so a lead that arrives meanwhile cannot shift another out of its page.
      const query = `*[${filter} && _id > $after] | order(_id) [0...${PAGE_SIZE}]`
      const documents: LeadDocument[] = []
      for (let full = true; full;) {
        const after = documents.at(-1)?._id ?? ''
        const page = await client.fetch<LeadDocument[]>(query, { after })
        documents.push(...page)
        full = page.length === PAGE_SIZE
      }
      return documents
        .sort((a, b) => Date.parse(b.receivedAt) - Date.parse(a.receivedAt))
        .map(fromDocument)
    },
  }
}
