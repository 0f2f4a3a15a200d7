import type { Config, SanityConfig } from '@/config/env'
import { renderSite } from '@/server/refresh/render-site'
import { sendWebhook } from '../local-dataset/webhook'
import { internalUrl, revalidateUrl } from './addresses'
import { findSanityProblem } from './sanity-health'

/** The site is announced once these are fresh. It goes on to the rest by itself. */
const PAGES_TO_WAIT_FOR = 25

/** Content may have changed since the build, or while the site was down. */
export async function refreshPages(config: Config, sanity: SanityConfig): Promise<void> {
  const problem = await findSanityProblem(sanity)
  if (problem) return console.warn(`Serving the last good pages. ${problem}`)

  const webhook = { url: revalidateUrl(config), secret: sanity.revalidateSecret ?? '' }
  if (!(await sendWebhook(webhook, { _id: 'settings', _type: 'settings' }))) {
    return console.warn('The site did not take the request to refresh, so it may show old content.')
  }
  await renderSite(internalUrl(config), { limit: PAGES_TO_WAIT_FOR })
}
