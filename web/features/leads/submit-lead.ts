import { HONEYPOT_FIELD, LEAD_LIMITS, SEND_FAILED } from '@/domain/leads/limits'
import type { LeadContext } from '@/domain/leads/types'
import type { Estimate } from '@/domain/pricing/pricing'
import { summarizeEstimate } from '@/domain/pricing/summary'
import { track } from '@/features/consent/track'
import { currentEstimate } from '@/features/roi/calculator-state'
import { readArrival } from './arrival'
import { announceCaptured, latestCall, type NewLead } from './captured'

/** Longer than the server can take to try both the inbox and the destinations. */
const TIMEOUT_MS = 25_000

export function estimateDetails(estimate: Estimate, link?: string): LeadContext['estimate'] {
  const { tier, ...figures } = estimate.result
  return {
    summary: summarizeEstimate(estimate),
    ...(link && { link }),
    ...estimate.input,
    ...figures,
  }
}

/** Adds what the visit knows. What the form itself says comes first. */
function withVisit(lead: NewLead): NewLead {
  const { campaign, ...arrival } = readArrival()
  const estimate = currentEstimate()
  const context = {
    estimate: estimate && estimateDetails(estimate),
    campaign: Object.keys(campaign).length > 0 ? campaign : undefined,
    ...arrival,
    page: location.pathname.slice(0, LEAD_LIMITS.contextTextLength),
    ...lead.context,
  }
  return { ...lead, callId: lead.callId ?? latestCall.get()?.id, context }
}

// The server knows a repeat by its content. So a retry is the first attempt over again, even from
// another page, and a lead that is sent twice carries the same time.
const unconfirmed = new Map<string, NewLead>()
const firstSentAt = new Map<string, string>()

function withTimestamp(lead: NewLead): NewLead {
  const key = JSON.stringify(lead)
  const timestamp = lead.timestamp ?? firstSentAt.get(key) ?? new Date().toISOString()
  firstSentAt.set(key, timestamp)
  return { ...lead, timestamp }
}

function toBody(lead: NewLead, honeypot: unknown): string {
  const call = latestCall.get()
  const transcript = call?.preview && call.id === lead.callId ? call.transcript : undefined
  const fields = { ...lead, [HONEYPOT_FIELD]: honeypot }
  const whole = JSON.stringify({ ...fields, transcript })
  // A long note and a long conversation together must not cost the lead.
  return new Blob([whole]).size > LEAD_LIMITS.bodyBytes ? JSON.stringify(fields) : whole
}

async function refusal(response: Response | undefined): Promise<string> {
  // Only a 4xx has a reason that the visitor can act on.
  if (!response || response.status >= 500) return SEND_FAILED
  const answer = (await response.json().catch(() => null)) as { error?: string } | null
  return answer?.error ? `${SEND_FAILED}: ${answer.error}` : SEND_FAILED
}

/** Resolves once the lead is safe. Otherwise throws an error whose message is fit to show. */
export async function submitLead(given: NewLead, form?: FormData): Promise<void> {
  const key = JSON.stringify(given)
  const lead = unconfirmed.get(key) ?? withTimestamp(withVisit(given))
  unconfirmed.set(key, lead)
  const honeypot = form?.get(HONEYPOT_FIELD) || undefined

  const response = await fetch('/api/leads', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: toBody(lead, honeypot),
    // The lead still leaves if the visitor closes the tab straight after pressing Submit.
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined)
  if (!response?.ok) throw new Error(await refusal(response))

  unconfirmed.delete(key)
  announceCaptured(lead)
  // Ad networks optimise for reported conversions, so reporting spam would buy more spam.
  if (!honeypot) track('lead_captured', { form: lead.source })
}
