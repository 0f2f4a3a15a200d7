import { randomUUID } from 'node:crypto'
import { unstable_cache } from 'next/cache'
import { PHASE_PRODUCTION_BUILD } from 'next/constants'
import { problemIn } from './content-error'
import type { Cache } from './session'

/** One tag for all content: any document can reach any page through a reference or a placeholder. */
export const CONTENT_TAG = 'content'

/** Content expires after this long with no publish webhook, so a lost one only delays an edit. */
const MAX_AGE_SECONDS = 15 * 60

// Next keeps its data cache from one build to the next, and a build must read Sanity afresh.
// On Vercel it also outlives a deployment, whose code may have given the content another shape.
const buildKey =
  process.env.NEXT_PHASE === PHASE_PRODUCTION_BUILD
    ? randomUUID()
    : (process.env.VERCEL_DEPLOYMENT_ID ?? '')

/** Next's data cache, for the dataset that `scope` names. */
export function nextCache(scope: string[]): Cache {
  function cached<T>(
    key: string[],
    read: () => Promise<T>,
    options?: Parameters<typeof unstable_cache>[2],
  ): Promise<T> {
    // `next dev` would keep serving an old value after the code that maps it has changed.
    if (process.env.NODE_ENV === 'development') return read()
    // Next puts the function's source in the key. A bound one has none, so all bundles share entries.
    return unstable_cache(read.bind(null), [buildKey, ...scope, ...key], options)()
  }

  return {
    immutable: cached,

    async untilNextPublish(key, read) {
      const outages: unknown[] = []
      const readAndNoteOutage = () =>
        read().catch((error: unknown) => {
          if (!problemIn(error)) outages.push(error)
          throw error
        })
      const options = { tags: [CONTENT_TAG], revalidate: MAX_AGE_SECONDS }
      const value = await cached(key, readAndNoteOutage, options)

      // After a failed read Next hands back the old value. For a broken document that is the last
      // good form. After an outage the page would count as fresh for 15 minutes, so the render
      // fails instead: Next then keeps the last good page, and tries again in 30 seconds.
      if (outages.length > 0) throw outages[0]
      return value
    },

    async expireAt(time = Infinity) {
      const seconds = Math.max(1, Math.ceil((time - Date.now()) / 1000))
      // A page expires with the shortest-lived cache entry that its render used.
      if (seconds < MAX_AGE_SECONDS)
        await cached(['expiry'], async () => true, { revalidate: seconds })
    },
  }
}
