import { setTimeout as sleep } from 'node:timers/promises'
import type { AddressTable } from '@/domain/content'
import {
  ADDRESSES_PATH,
  ARTICLES_PATH,
  CONTENT_FILES,
  FIXED_PAGES,
  isArticleIndex,
  SHARE_PATH,
} from '@/domain/routes'

const POLL_MS = 50
const GIVE_UP_MS = 40_000

async function renderAgain(url: string): Promise<void> {
  const signal = AbortSignal.timeout(GIVE_UP_MS)
  for (;;) {
    const { headers } = await fetch(url, {
      method: 'HEAD',
      cache: 'no-store',
      redirect: 'manual',
      signal,
    })
    if ((headers.get('x-nextjs-cache') ?? headers.get('x-vercel-cache')) !== 'STALE') return
    await sleep(POLL_MS, undefined, { signal })
  }
}

interface Options {
  /** Asked between pages, once the last changed page and the fixed ones are done. */
  shouldStop?: () => boolean
  onTable?: (table: AddressTable) => void
  /** How many of the editors' pages to render, the last changed first. */
  limit?: number
}

/**
 * Next renders a stale page only when someone asks for it, and gives that someone the old one.
 * Asking first spares a visitor that. What was most likely just published comes first, so that a
 * publish shows as soon on a large site as on a small one.
 */
export async function renderSite(
  origin: string,
  { shouldStop, onTable, limit }: Options = {},
): Promise<void> {
  try {
    await renderAgain(origin + ADDRESSES_PATH)
    const table = (await (
      await fetch(origin + ADDRESSES_PATH, { cache: 'no-store' })
    ).json()) as AddressTable
    onTable?.(table)

    const [newest = '/'] = table.paths
    const first = new Set([newest, ...FIXED_PAGES.map(({ path }) => path)])
    await Promise.all([...first].map((path) => renderAgain(origin + path)))

    const pages = table.paths.slice(0, limit)
    const pictures = ['/share.png', SHARE_PATH + newest]
    const files = CONTENT_FILES.filter((path) => !pictures.includes(path))
    for (const path of new Set([
      ARTICLES_PATH,
      ...pages.slice(0, 5),
      ...files,
      // A new article moves one from each page of the index to the next.
      ...pages.filter(isArticleIndex),
      ...pictures,
      ...pages,
    ])) {
      if (shouldStop?.()) return
      if (!first.has(path)) await renderAgain(origin + path)
    }
  } catch (error) {
    console.warn(`Could not render every page at ${origin} after a publish: ${String(error)}`)
  }
}
