import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 100
const GIVE_UP_MS = 45_000

async function renderAgain(url: URL, signal: AbortSignal): Promise<void> {
  for (;;) {
    const { headers } = await fetch(url, { method: 'HEAD', cache: 'no-store', signal })
    if ((headers.get('x-nextjs-cache') ?? headers.get('x-vercel-cache')) !== 'STALE') return
    await sleep(POLL_MS, undefined, { signal })
  }
}

/**
 * Next renders a stale page only when someone asks for it, and gives that someone the old one.
 * Asking first spares a visitor that. Each group of paths is finished before the next starts.
 */
export async function warm(origin: string, groups: string[][]): Promise<void> {
  const signal = AbortSignal.timeout(GIVE_UP_MS)
  try {
    for (const paths of groups) {
      await Promise.all(paths.map((path) => renderAgain(new URL(path, origin), signal)))
    }
  } catch (error) {
    console.warn(`Could not render every page at ${origin} after a publish: ${String(error)}`)
  }
}
