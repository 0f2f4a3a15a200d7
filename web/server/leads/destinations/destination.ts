import { type Brief, briefFor } from '@/domain/leads/brief'
import { LEAD_ID_PREFIX } from '@/domain/leads/document'
import type { Lead, LeadConversation } from '@/domain/leads/types'

export const SEND_TIMEOUT_MS = 15_000

/** All that a destination may want to say about a lead. */
export interface Alert extends Brief {
  lead: Lead
  /** One line, such as "New lead: Ada Park, Park Dental". */
  subject: string
  /** The lead in Studio. A lead that was not stored has none. */
  link?: string
  /** Something that the owner has to put right, such as a full inbox. */
  warning?: string
}

export interface Failure {
  cause: string
  /** The receiver will never take it, so the site stops trying. */
  final?: boolean
  retryAfterMs?: number
}

export interface Destination {
  /** For the owner, such as "the webhook at hooks.example.com". It holds no secret. */
  description: string
  /** A person reads it, so a conversation that ends after the alert is sent on as a follow-up. */
  readByPeople?: boolean
  /** Resolves to nothing on success. It may throw, and must give up when the signal fires. */
  send: (alert: Alert, signal: AbortSignal) => Promise<Failure | undefined>
}

interface AlertOptions {
  /** Given when the lead is in the inbox. */
  siteUrl?: string
  conversation?: LeadConversation
  followUp?: boolean
  warning?: string
}

function headline({ booking }: Lead, followUp?: boolean): string {
  if (followUp) return 'Call ended'
  if (!booking) return 'New lead'
  return booking.status === 'canceled' ? 'Booking canceled' : 'Call booked'
}

export function alertFor(lead: Lead, options: AlertOptions = {}): Alert {
  const { siteUrl, conversation, followUp, warning } = options
  const brief = briefFor(lead, conversation)
  return {
    ...brief,
    lead,
    subject: `${headline(lead, followUp)}: ${brief.who}`,
    link: siteUrl && `${siteUrl}/studio/structure/leads;${LEAD_ID_PREFIX}${lead.id}`,
    warning,
  }
}

/** The failure in an HTTP answer, if there is one. */
export function httpFailure(response: Response, finalStatuses: number[]): Failure | undefined {
  response.body?.cancel().catch(() => {})
  if (response.ok) return undefined
  return {
    cause: `HTTP ${response.status}`,
    final: finalStatuses.includes(response.status),
    retryAfterMs: Number(response.headers.get('retry-after')) * 1000 || undefined,
  }
}
