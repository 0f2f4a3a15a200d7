import { setTimeout as sleep } from 'node:timers/promises'
import { encodeSignatureHeader, SIGNATURE_HEADER_NAME } from '@sanity/webhook'
import { isPublicId } from './documents'
import { IMAGE_TYPE } from './image-asset'
import type { Store } from './store'

export interface Webhook {
  url: string
  secret: string
}

interface Published {
  _id: string
  _type: string
}

const TIMEOUT_MS = 15_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000

/** Posts what Sanity's own webhook would, signed the same way. Resolves to whether it was taken. */
export async function sendWebhook(
  { url, secret }: Webhook,
  { _id, _type }: Published,
): Promise<boolean> {
  const body = JSON.stringify({ _id, _type })
  const signature = await encodeSignatureHeader(body, Date.now(), secret)
  try {
    const reply = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', [SIGNATURE_HEADER_NAME]: signature },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    await reply.body?.cancel()
    return reply.ok
  } catch {
    return false
  }
}

/**
 * Tells the site about each publish, and tries again until it listens. The site refreshes as a
 * whole, so changes made during a delivery share the next one. Returns the function that stops it.
 */
export function sendWebhookOnPublish(store: Store, webhook: Webhook): () => void {
  let waiting: Published | undefined
  let delivering = false
  let stopped = false

  async function deliver(): Promise<void> {
    delivering = true
    let pause = FIRST_PAUSE_MS
    while (waiting && !stopped) {
      const document = waiting
      waiting = undefined
      if (await sendWebhook(webhook, document)) continue
      waiting ??= document
      await sleep(pause, undefined, { ref: false })
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS)
    }
    delivering = false
  }

  const unsubscribe = store.subscribe(({ changes }) => {
    const published = changes
      .flatMap(({ before, after }) => after ?? before ?? [])
      .find(({ _id, _type }) => isPublicId(_id) && _type !== IMAGE_TYPE)
    if (!published) return
    waiting = published
    if (!delivering) void deliver()
  })

  return () => {
    stopped = true
    unsubscribe()
  }
}
