import { track } from '@/features/consent/track'
import { announceCaptured, type NewLead } from './captured'
import { HONEYPOT_FIELD, SEND_FAILED } from '@/domain/leads/limits'

/** Longer than the server can take to try both the inbox and the webhook. */
const TIMEOUT_MS = 25_000

const firstSentAt = new Map<string, string>()

/** The server knows a repeat by its content, so a retry has to carry the same time. */
function timestampOf(lead: NewLead): string {
  const key = JSON.stringify(lead)
  const timestamp = lead.timestamp ?? firstSentAt.get(key) ?? new Date().toISOString()
  firstSentAt.set(key, timestamp)
  return timestamp
}

async function refusal(response: Response | undefined): Promise<string> {
  // Only a 4xx has a reason that the visitor can act on.
  if (!response || response.status >= 500) return SEND_FAILED
  const answer = (await response.json().catch(() => null)) as { error?: string } | null
  return answer?.error ? `${SEND_FAILED}: ${answer.error}` : SEND_FAILED
}

/** Resolves once the lead is safe. Otherwise throws an error whose message is fit to show. */
export async function submitLead(lead: NewLead, form?: FormData): Promise<void> {
  const response = await fetch('/api/leads', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      ...lead,
      timestamp: timestampOf(lead),
      [HONEYPOT_FIELD]: form?.get(HONEYPOT_FIELD) || undefined,
    }),
    // The lead still leaves if the visitor closes the tab straight after pressing Submit.
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined)
  if (!response?.ok) throw new Error(await refusal(response))

  announceCaptured(lead)
  track('lead_captured', { form: lead.source })
}
