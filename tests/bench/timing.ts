import { setTimeout as sleep } from 'node:timers/promises'
import { CommandError } from '../../scripts/lib/command-error'

const POLL_MS = 25
const GIVE_UP_MS = 120_000

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

/** Runs `measure` so many times, one after another. */
export async function repeat<T>(times: number, measure: (run: number) => Promise<T>): Promise<T[]> {
  const results: T[] = []
  for (let run = 0; run < times; run++) results.push(await measure(run))
  return results
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function until(condition: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + GIVE_UP_MS
  while (!(await condition())) {
    if (Date.now() > deadline) throw new CommandError('The benchmark gave up waiting for the site.')
    await sleep(POLL_MS)
  }
}
