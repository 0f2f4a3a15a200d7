import type { LeadFields } from './fields'

export type LeadSource = 'call' | 'calculator' | 'booking' | 'form' | 'api'

type Detail = string | number | boolean | null

/** What the visitor was doing. Any other key is passed on as it came. */
export type LeadContext = {
  /** The calculator's inputs and figures, and a `summary` of them in words. */
  estimate?: Record<string, Detail>
  /** An ISO instant, and the IANA zone that the visitor saw it in. */
  requestedTime?: { start: string; timeZone: string }
  campaign?: Record<string, string>
  /** The call was with the scripted preview, not the live agent. */
  preview?: boolean
} & Record<string, Detail | Record<string, Detail> | undefined>

/** A lead as the webhook receives it. */
export interface Lead extends LeadFields {
  /** Derived from the content, so a repeated submission is the same lead. */
  id: string
  email: string
  /** The call's `createdAt`, or when the form was first sent. */
  timestamp: string
  receivedAt: string
  source: LeadSource
  callId?: string
  name?: string
  note?: string
  context?: LeadContext
}

export interface Delivery {
  /** `stored` means that no webhook was set; `failed`, that the site has stopped trying. */
  status: 'stored' | 'pending' | 'sending' | 'delivered' | 'failed'
  attempts: number
  /** While `sending`, this is when the sender's lease runs out. */
  nextAttemptAt?: string
  deliveredAt?: string
  error?: string
  /** Why the last attempt failed, such as "HTTP 500". */
  cause?: string
}

export interface StoredLead {
  lead: Lead
  delivery: Delivery
  revision: string
}

export interface LeadInbox {
  /** Does nothing when the lead is already there. */
  add: (lead: Lead, delivery: Delivery, signal?: AbortSignal) => Promise<void>
  get: (id: string) => Promise<StoredLead | undefined>
  /** Resolves to nothing when the lead has changed or gone since it was read. */
  update: (stored: StoredLead, delivery: Delivery) => Promise<StoredLead | undefined>
  /** The leads that have an attempt ahead of them, soonest first. */
  queued: (limit: number) => Promise<StoredLead[]>
  /** Newest first. */
  list: (which: 'all' | 'undelivered') => Promise<StoredLead[]>
}
