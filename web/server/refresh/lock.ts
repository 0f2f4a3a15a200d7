/** A host can cut a refresh off, and that must not hold up every later one. */
const LONGEST_WAIT_MS = 45_000

interface Lock {
  /** True once a later publish has come, whose refresh will cover what this one has not. */
  isSuperseded: () => boolean
  release: () => void
}

/**
 * Lets one refresh run at a time. A render that read Sanity before a second publish, and finished
 * after it, would otherwise be cached as fresh.
 *
 * The returned function waits for the running refresh, and gives the caller the lock. It gives
 * nothing when another caller is already waiting, whose refresh will cover both.
 */
export function createRefreshLock(): () => Promise<Lock | undefined> {
  let running: Promise<void> | undefined
  let someoneWaits = false
  let callers = 0

  return async () => {
    if (someoneWaits) return undefined
    const number = ++callers
    someoneWaits = true
    await new Promise<void>((resolve) => {
      setTimeout(resolve, LONGEST_WAIT_MS).unref()
      void Promise.resolve(running).then(resolve)
    })
    someoneWaits = false

    let release = () => {}
    running = new Promise((resolve) => (release = resolve))
    return { release, isSuperseded: () => callers > number }
  }
}
