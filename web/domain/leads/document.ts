/** A lead as the dataset holds it. The site and Studio both read it through `readLeadDocument`. */
import { describeContext } from './context'
import { type LeadFields, mapLeadFields } from './fields'
import {
  type Deliveries,
  type Delivery,
  DELIVERY_STATUSES,
  type Lead,
  type LeadContext,
  type LeadRecord,
  type Stage,
  STAGES,
} from './types'

/** Sanity shows an id with a dot in it to nobody without a token, even in a public dataset. */
export const LEAD_ID_PREFIX = 'leads.'
export const IS_LEAD = '_type == "lead" && _id in path("leads.*")'

export type LeadDocument = Omit<Lead, 'id' | 'context'> &
  Pick<LeadRecord, 'notes' | 'value' | 'invitees' | 'request'> & {
    _id: string
    _rev: string
    stage?: Stage
    /** As JSON, since each new key of an object would count against the dataset's attribute limit. */
    context?: string
    /** The webhook's. Every other destination's is in `deliveries`. */
    delivery?: Delivery
    deliveries?: Deliveries
  }

export const deliveryPath = (destination: string): string =>
  destination === 'webhook' ? 'delivery' : `deliveries.${destination}`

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

export function readLeadDocument(document: LeadDocument): LeadRecord {
  const { timestamp, receivedAt, source, callId, booking, stage, value } = document
  const id = document._id.slice(LEAD_ID_PREFIX.length)
  const context = document.context ? readContext(document.context) : undefined
  const fields = mapLeadFields((name) => document[name]) as LeadFields
  return {
    lead: { id, ...fields, timestamp, receivedAt, source, callId, context, booking },
    deliveries: {
      ...(document.delivery && { webhook: document.delivery }),
      ...document.deliveries,
    },
    stage: stage && stage in STAGES ? stage : 'new',
    notes: document.notes,
    value: typeof value === 'number' ? value : undefined,
    invitees: document.invitees,
    request: document.request,
  }
}

export const NOT_SENT: Delivery = { status: 'stored', attempts: 0 }

/** The delivery that most needs attention, which stands for the lead in lists. */
export function worstDelivery(deliveries: Deliveries): Delivery {
  const order = Object.keys(DELIVERY_STATUSES)
  const rank = (delivery = NOT_SENT) => order.indexOf(delivery.status)
  return Object.values(deliveries).sort((a, b) => rank(a) - rank(b))[0] ?? NOT_SENT
}

/** The document's fields for the given parts of a record. A part that is left out is not touched. */
export function toLeadFields(parts: Partial<LeadRecord>): Record<string, unknown> {
  const { lead, deliveries, ...others } = parts
  const fields: Record<string, unknown> = others
  if (lead) {
    const { id, context, ...sent } = lead
    const details = describeContext(context) || undefined
    Object.assign(fields, sent, { details, context: context && JSON.stringify(context) })
  }
  if (deliveries) {
    const { webhook = NOT_SENT, ...rest } = deliveries
    const deliveryStatus = worstDelivery(deliveries).status
    Object.assign(fields, { delivery: webhook, deliveries: rest, deliveryStatus })
  }
  return fields
}
