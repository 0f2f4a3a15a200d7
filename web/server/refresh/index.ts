import { setTimeout as sleep } from 'node:timers/promises'
import { revalidateTag } from 'next/cache'
import { after } from 'next/server'
import { readConfig } from '@/config/env'
import { CONTENT_TAG } from '@/content/cache'
import { createTurns } from './turns'
import { warm } from './warm'
import { refuseUnsigned } from './webhook'

/** Hosted Sanity can send its webhook a moment before queries see the change. */
const HOSTED_SETTLE_MS = 3000

const takeTurn = createTurns()

/** Answers Sanity's publish webhook, then renders the given groups of paths again. */
export async function refreshOnPublish(request: Request, paths: string[][]): Promise<Response> {
  const { sanity, siteUrl } = readConfig()
  const refusal = await refuseUnsigned(request, sanity.revalidateSecret)
  if (refusal) return refusal

  if (!sanity.local) await sleep(HOSTED_SETTLE_MS)
  const finish = await takeTurn()
  if (finish) {
    // 'max' marks pages stale without dropping them, so they outlive a Sanity that is down.
    revalidateTag(CONTENT_TAG, 'max')
    // Next's own server notes where it listens, which gets past any proxy or CDN in front.
    const origin = process.env.__NEXT_PRIVATE_ORIGIN ?? siteUrl
    after(() => warm(origin, paths).finally(finish))
  }
  return Response.json({ revalidated: true })
}
