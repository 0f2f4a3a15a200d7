import type { Config, SanityConfig } from '@/config/env'
import { createSanityClient } from '@/content/client'
import { ContentError } from '@/content/content-error'
import { LEGAL_IDS } from '@/domain/model'
import type { Settings } from '@/domain/content'
import { explainFailure } from '../content/connection'
import { readEverything } from '../lib/read-everything'
import { findSanityProblem } from '../lib/sanity-health'
import { checkInbox } from './check-leads'
import { blocker, type Finding, found, isExampleHost, warning } from './finding'

/** North America keeps 555-0100 to 555-0199 for fiction. */
const FICTIONAL_PHONE = /^\+1\d{3}55501\d\d$/

const SAMPLE_LEGAL_NAME = 'Outwork AI LLC'

function checkContact(settings: Settings): Finding[] {
  const { email, notificationsEmail, phone, bookingUrl, legalName } = settings
  const samples = [
    ...new Set([email, notificationsEmail].filter((box) => isExampleHost(box.split('@')[1] ?? ''))),
    ...(FICTIONAL_PHONE.test(phone.e164) ? [phone.display] : []),
  ]
  return found(
    samples.length > 0 &&
      blocker(
        `The site shows sample contact details: ${samples.join(', ')}.`,
        'Change them in Studio, under Settings. Check the company name and hours there too.',
      ),
    legalName === SAMPLE_LEGAL_NAME &&
      warning(
        `Both legal documents name the sample's company, ${SAMPLE_LEGAL_NAME}.`,
        'Change "Legal name" in Studio, under Settings.',
      ),
    !bookingUrl &&
      warning(
        'There is no scheduling link, so visitors can only request a time.',
        'Paste your Calendly link in Studio, under Settings, Booking.',
      ),
  )
}

async function checkPages(sanity: SanityConfig): Promise<Finding[]> {
  const results = await Promise.allSettled(readEverything(sanity))
  const faults = results.flatMap((result) => {
    if (result.status === 'fulfilled') return []
    if (result.reason instanceof ContentError) return result.reason.message
    throw result.reason
  })
  const [settings] = results
  const fix =
    'Publish it in Studio. If the dataset is new, fill it with "npm run content -- import FILE".'
  return [
    ...[...new Set(faults)].map((fault) => blocker(`The build would fail. ${fault}`, fix)),
    ...(settings.status === 'fulfilled' ? checkContact(settings.value) : []),
  ]
}

async function checkLegalReview(sanity: SanityConfig): Promise<Finding[]> {
  const titles = await createSanityClient(sanity, sanity.readToken).fetch<string[]>(
    '*[_id in $ids && reviewedByCounsel != true]{"title": coalesce(title, _id)}.title',
    { ids: Object.values(LEGAL_IDS) },
  )
  return titles.map((title) =>
    warning(
      `"${title}" has not been reviewed by a lawyer.`,
      'Have it reviewed, then turn on "Reviewed by counsel" in Studio, under Legal.',
    ),
  )
}

export async function checkDataset(sanity: SanityConfig, config: Config): Promise<Finding[]> {
  const problem = await findSanityProblem(sanity)
  if (problem) return [blocker(problem, 'Then run this again, so that the content is checked too.')]
  const checks = [checkPages, checkLegalReview, checkInbox]
  const findings = checks.map((check) =>
    check(sanity, config).catch((error: unknown) => {
      const cause = explainFailure(error, 'the Sanity tokens')
      if (!cause) throw error
      return [blocker(cause, 'Then run this again, so that the rest is checked too.')]
    }),
  )
  return (await Promise.all(findings)).flat()
}
