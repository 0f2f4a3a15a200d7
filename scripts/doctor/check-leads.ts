import type { Config, SanityConfig } from '@/config/env'
import { createSanityClient, isLoopbackUrl } from '@/content/client'
import { openLeadInbox } from '@/content/private/lead-inbox'
import { inboxWarning } from '@/domain/leads/limits'
import type { LeadRecord } from '@/domain/leads/types'
import { openDestinations } from '@/server/leads/destinations'
import { isOwedTo } from '@/server/leads/retry-schedule'
import { explainFailure } from '../content/connection'
import { count } from '../lib/wording'
import { blocker, type Finding, found, warning } from './finding'

const DESTINATION_SETTINGS = 'SMTP_URL, SLACK_WEBHOOK_URL or LEAD_WEBHOOK_URL'

const unencrypted = (setting: string, url?: string) =>
  url !== undefined &&
  new URL(url).protocol === 'http:' &&
  !isLoopbackUrl(url) &&
  blocker('Leads would be sent unencrypted.', `Use an https:// address for ${setting}.`)

export function checkLeads(config: Config): Finding[] {
  const { sanity, leadWebhook, slackWebhookUrl } = config
  const hasInbox = sanity.local || sanity.writeToken !== undefined
  if (Object.keys(openDestinations(config)).length === 0) {
    return [
      hasInbox
        ? warning(
            'Leads wait in Studio, and nobody is told when one arrives.',
            `Set ${DESTINATION_SETTINGS}.`,
          )
        : blocker(
            'Leads have nowhere to go, so the site would refuse them.',
            `Set SANITY_WRITE_TOKEN for the inbox, one of ${DESTINATION_SETTINGS}, or both.`,
          ),
    ]
  }
  return found(
    !hasInbox &&
      warning(
        'There is no lead inbox, so leads are refused whenever their destinations are down. No conversation is stored either, and a restart clears the limits on calls.',
        'Set SANITY_WRITE_TOKEN to an Editor token.',
      ),
    leadWebhook &&
      !leadWebhook.secret &&
      warning(
        'The lead webhook has no secret, so its receiver cannot tell that a lead came from you.',
        'Set LEAD_WEBHOOK_SECRET, and check the signature at the receiver.',
      ),
    unencrypted('LEAD_WEBHOOK_URL', leadWebhook?.url),
    unencrypted('SLACK_WEBHOOK_URL', slackWebhookUrl),
  )
}

function checkDeliveries(records: LeadRecord[], config: Config): Finding[] {
  return Object.entries(openDestinations(config)).flatMap(([name, { description }]) => {
    const owed = records
      .filter(({ stage, deliveries }) => stage !== 'spam' && isOwedTo(name, deliveries))
      .map(({ deliveries }) => deliveries[name])
    if (owed.length === 0) return []
    const causes = [...new Set(owed.flatMap((delivery) => delivery?.cause ?? []))].join(', ')
    const stopped = owed.filter((delivery) => delivery?.status === 'failed').length
    return warning(
      `The lead ${name} has yet to accept ${count(owed.length, 'lead')}${causes && ` (${causes})`}.` +
        (stopped ? ` The site has stopped trying for ${stopped}.` : ''),
      `Check ${description}, then run "npm run leads -- resend".`,
    )
  })
}

export async function checkInbox(sanity: SanityConfig, config: Config): Promise<Finding[]> {
  const inbox = openLeadInbox(sanity)
  if (!inbox) return []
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

  const records = await inbox.list()
  const nearlyFull = inboxWarning(records.length, config.leadLimits.inbox)
  return found(
    nearlyFull && warning(nearlyFull.problem, nearlyFull.fix),
    ...checkDeliveries(records, config),
  )
}
