import { setTimeout as sleep } from 'node:timers/promises'
import { revalidateTag } from 'next/cache'
import { after } from 'next/server'
import { readConfig } from '@/config/env'
import { ownOrigin } from '@/config/own-origin'
import { CONTENT_TAG } from '@/content/cache'
import { createRefreshLock } from './lock'
import { renderSite } from './render-site'
import { refuseUnsigned } from './webhook'

/** Hosted Sanity can send its webhook a moment before queries see the change. */
const HOSTED_SETTLE_MS = 3000
/** Pages expire to the second, so they are surely stale this long after their time. */
const EXPIRY_MARGIN_MS = 2000
const LONGEST_TIMER_MS = 2 ** 31 - 1

const acquireLock = createRefreshLock()
let timer: NodeJS.Timeout | undefined

/** Renders the stale pages, and does so again when an article's or announcement's time comes. */
async function refresh(origin: string, shouldStop?: () => boolean): Promise<void> {
  await renderSite(origin, {
    shouldStop,
    onTable({ changesAt }) {
      clearTimeout(timer)
      if (!changesAt) return
      const wait = Math.max(0, changesAt - Date.now()) + EXPIRY_MARGIN_MS
      timer = setTimeout(() => void refresh(origin), Math.min(wait, LONGEST_TIMER_MS)).unref()
    },
  })
}

/** Answers Sanity's publish webhook, then renders the site again. */
export async function refreshOnPublish(request: Request): Promise<Response> {
  const { sanity, siteUrl } = readConfig()
  const refusal = await refuseUnsigned(request, sanity.revalidateSecret)
  if (refusal) return refusal

  if (!sanity.local) await sleep(HOSTED_SETTLE_MS)
  const lock = await acquireLock()
  if (lock) {
    // 'max' marks pages stale without dropping them, so they outlive a Sanity that is down.
    revalidateTag(CONTENT_TAG, 'max')
    after(() => refresh(ownOrigin(siteUrl), lock.isSuperseded).finally(lock.release))
  }
  return Response.json({ revalidated: true })
}
