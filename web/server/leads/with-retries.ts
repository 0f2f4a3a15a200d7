const WAITS_MS = [250, 1000]

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms))

/** Tries three times in quick succession, to ride out a blip. The task must be safe to repeat. */
export async function withRetries<T>(task: () => Promise<T>, deadline?: AbortSignal): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await task()
    } catch (error) {
      if (deadline?.aborted) throw error
      // Spread out, so that a burst that met a rate limit does not come back as a burst.
      await pause(wait * (1 + Math.random()))
    }
  }
  return task()
}
