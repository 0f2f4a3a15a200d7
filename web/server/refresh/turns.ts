/** A host can cut a refresh off, and that must not hold up every later one. */
const LONGEST_TURN_MS = 60_000

/**
 * Lets one refresh run at a time. A render that read Sanity before a second publish, and finished
 * after it, would otherwise be cached as fresh.
 *
 * The returned function waits for the running refresh, and gives the caller a way to end its own.
 * It gives nothing when another caller is already waiting, whose refresh will cover both.
 */
export function createTurns(): () => Promise<(() => void) | undefined> {
  let running: Promise<void> | undefined
  let someoneWaits = false

  return async () => {
    if (someoneWaits) return undefined
    someoneWaits = true
    await running
    someoneWaits = false

    let finish = () => {}
    running = new Promise((resolve) => {
      finish = resolve
      setTimeout(resolve, LONGEST_TURN_MS).unref()
    })
    return finish
  }
}
