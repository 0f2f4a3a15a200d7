import type { Config, SanityConfig } from '@/config/env'
import { createSanityClient, isLoopbackUrl } from '@/content/client'
import { explainFailure } from '../content/connection'
import { count } from '../lib/wording'
import { blocker, type Finding, found, warning } from './finding'

export function checkLeads({ sanity, leadWebhook }: Config): Finding[] {
  const hasInbox = sanity.local || sanity.writeToken !== undefined
  if (!leadWebhook) {
    return [
      hasInbox
        ? warning(
            'Leads wait in Studio, and nobody is told when one arrives.',
            'Set LEAD_WEBHOOK_URL to an automation that alerts your team.',
          )
        : blocker(
            'Leads have nowhere to go, so the site would refuse them.',
            'Set SANITY_WRITE_TOKEN for the inbox, LEAD_WEBHOOK_URL for an automation, or both.',
          ),
    ]
  }
  return found(
    !hasInbox &&
      warning(
        'There is no lead inbox, so leads are refused whenever the webhook is down.',
        'Set SANITY_WRITE_TOKEN to an Editor token.',
      ),
    !leadWebhook.secret &&
      warning(
        'The lead webhook has no secret, so its receiver cannot tell that a lead came from you.',
        'Set LEAD_WEBHOOK_SECRET, and check the signature at the receiver.',
      ),
    new URL(leadWebhook.url).protocol === 'http:' &&
      !isLoopbackUrl(leadWebhook.url) &&
      blocker('Leads would be sent unencrypted.', 'Use an https:// address for LEAD_WEBHOOK_URL.'),
  )
}

export async function checkInbox(
  sanity: SanityConfig,
  { leadWebhook }: Config,
): Promise<Finding[]> {
  if (!sanity.writeToken) return []
  const client = createSanityClient(sanity, sanity.writeToken)
  try {
    // Only a write shows that a token may write. A dry run stores nothing.
    await client.createIfNotExists({ _id: 'leads.doctor', _type: 'lead' }, { dryRun: true })
  } catch (error) {
    const cause = explainFailure(error, 'SANITY_WRITE_TOKEN')
    if (!cause) throw error
    return [
      blocker(`Leads cannot be stored. ${cause}`, 'Set SANITY_WRITE_TOKEN to an Editor token.'),
    ]
  }

  const undelivered = await client.fetch<number>(
    'count(*[_type == "lead" && delivery.status in $waiting])',
    // A lead that came before there was a webhook is only stored, and no retry is due for it.
    { waiting: ['pending', 'failed', ...(leadWebhook ? ['stored'] : [])] },
  )
  return found(
    undelivered > 0 &&
      warning(
        `The lead webhook has yet to accept ${count(undelivered, 'lead')}.`,
        'Check LEAD_WEBHOOK_URL, then run "npm run leads -- resend".',
      ),
  )
}
