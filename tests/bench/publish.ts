import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../support/site'
import { duration, type Row } from './report'
import { milliseconds, repeat, until } from './timing'

const RUNS = 5
const AT_MOST_MS = 5000
/** An editor's pause between two publishes. */
const PAUSE_MS = 3000

/** The slowest of several publishes, from the write to the home page showing it. */
export async function measurePublish({ editor, url }: Site, content: string): Promise<Row> {
  const times = await repeat(RUNS, async () => {
    await sleep(PAUSE_MS)
    const tagline = `Published at ${Date.now()}`
    return milliseconds(async () => {
      await editor.patch('settings').set({ tagline }).commit()
      await until(async () => (await (await fetch(url)).text()).includes(tagline))
    })
  })
  const slowest = Math.max(...times)
  return {
    measure: `Publish to public page, ${content}`,
    value: duration(slowest),
    target: `at most ${duration(AT_MOST_MS)}`,
    met: slowest <= AT_MOST_MS,
  }
}
