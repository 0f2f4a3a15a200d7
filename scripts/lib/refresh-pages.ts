import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Config, SanityConfig } from '@/config/env'
import { warm } from '@/server/refresh/warm'
import { sendWebhook } from '../local-dataset/webhook'
import { internalUrl, revalidateUrl } from './addresses'
import { buildFolder } from './build-stamp'
import { findSanityProblem } from './sanity-health'

interface PrerenderManifest {
  routes: Record<string, { initialRevalidateSeconds: number | false }>
}

async function pathsWithContent(buildDir: string): Promise<string[]> {
  const manifest = await readFile(join(buildFolder(buildDir), 'prerender-manifest.json'), 'utf8')
  const { routes } = JSON.parse(manifest) as PrerenderManifest
  return Object.keys(routes).filter((path) => routes[path]?.initialRevalidateSeconds)
}

/** Content may have changed since the build, or while the site was down. */
export async function refreshPages(config: Config, sanity: SanityConfig): Promise<void> {
  const problem = await findSanityProblem(sanity)
  if (problem) return console.warn(`Serving the last good pages. ${problem}`)

  const webhook = { url: revalidateUrl(config), secret: sanity.revalidateSecret ?? '' }
  if (!(await sendWebhook(webhook, { _id: 'settings', _type: 'settings' }))) {
    return console.warn('The site did not take the request to refresh, so it may show old content.')
  }
  await warm(internalUrl(config), [await pathsWithContent(config.buildDir)])
}
