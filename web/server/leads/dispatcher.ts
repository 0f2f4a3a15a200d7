import type { Clock } from './clock'
import type { Deliverer } from './delivery'
import { reportInboxFault } from './fault'

/** Decides when leads are sent. Its promises never reject. */
export interface Dispatcher {
  /** Sends a lead wherever it is due, and arranges the next attempt where that fails. */
  dispatch: (id: string) => Promise<void>
  /** Sweeps, unless this instance did so in the last minute. */
  requestSweep: () => Promise<void>
}

export interface DispatcherParts {
  deliverer: Pick<Deliverer, 'destinationNames' | 'deliver' | 'sweep'>
  clock: Clock
  /** The work that follows each sweep, given the leads with a request from Studio. Never rejects. */
  afterSweep: (requests: string[]) => Promise<void>
}

const REQUESTED_SWEEP_INTERVAL_MS = 60_000
/** A sweep runs at least this often, to send leads that another instance stored but left. */
const IDLE_SWEEP_MS = 5 * 60_000
const AFTER_INBOX_FAULT_MS = 10_000
const SHORTEST_INTERVAL_MS = 1000
/** With a send's time-out on top, this fits the 60 s that the routes ask their host for. */
const SERVERLESS_BUDGET_MS = 25_000

function retryTime(clock: Clock, error: unknown, faultsBefore = 0): number {
  reportInboxFault(error)
  return clock.now() + AFTER_INBOX_FAULT_MS * 2 ** faultsBefore
}

/** Runs `work`, unless it was run in the last `intervalMs`. */
export function throttled(
  clock: Clock,
  intervalMs: number,
  work: () => Promise<unknown>,
): () => Promise<void> {
  let notBefore = 0
  return async () => {
    if (clock.now() < notBefore) return
    notBefore = clock.now() + intervalMs
    await work()
  }
}

/** For a long-lived server: one timer, set for the moment when the next lead is due. */
export function createTimerDispatcher(parts: DispatcherParts): Dispatcher {
  const { deliverer, clock, afterSweep } = parts
  let cancelTimer = () => {}
  let nextSweepAt = Infinity
  let earliestSweepAt = 0
  let sweeping = false
  let faults = 0

  function scheduleSweep(at: number) {
    nextSweepAt = Math.max(earliestSweepAt, Math.min(nextSweepAt, at, clock.now() + IDLE_SWEEP_MS))
    if (sweeping) return
    cancelTimer()
    cancelTimer = clock.schedule(() => void sweep(), nextSweepAt - clock.now())
  }

  async function sweep() {
    sweeping = true
    nextSweepAt = Infinity
    let next: number
    try {
      const { sends, nextAt, requests } = await deliverer.sweep()
      for (const send of sends) void send.then(scheduleSweep)
      void afterSweep(requests)
      next = nextAt
      faults = 0
    } catch (error) {
      next = retryTime(clock, error, faults++)
    }
    sweeping = false
    earliestSweepAt = clock.now() + SHORTEST_INTERVAL_MS
    scheduleSweep(next)
  }

  const deliver = async (id: string, name: string) =>
    scheduleSweep(await deliverer.deliver(id, name).catch((error) => retryTime(clock, error)))

  scheduleSweep(clock.now())
  return {
    dispatch: async (id) =>
      void (await Promise.all(deliverer.destinationNames.map((name) => deliver(id, name)))),
    requestSweep: throttled(clock, REQUESTED_SWEEP_INTERVAL_MS, async () =>
      scheduleSweep(clock.now()),
    ),
  }
}

/** For a host that freezes the process between requests, where no timer can be trusted. */
export function createServerlessDispatcher(parts: DispatcherParts): Dispatcher {
  const { deliverer, clock, afterSweep } = parts

  /** Repeats `step`, which resolves to when it is next due, for as long as the request may live. */
  async function repeatWithinBudget(step: () => Promise<number>) {
    const deadline = clock.now() + SERVERLESS_BUDGET_MS
    for (;;) {
      const next = await step().catch((error) => retryTime(clock, error))
      const resumeAt = Math.max(next, clock.now() + SHORTEST_INTERVAL_MS)
      if (resumeAt > deadline) return
      await clock.sleep(resumeAt - clock.now())
    }
  }

  const requestSweep = throttled(clock, REQUESTED_SWEEP_INTERVAL_MS, async () => {
    const begun: Promise<unknown>[] = []
    await repeatWithinBudget(async () => {
      const { sends, nextAt, requests } = await deliverer.sweep()
      begun.push(...sends, afterSweep(requests))
      return nextAt
    })
    await Promise.all(begun)
  })

  return {
    async dispatch(id) {
      const deliver = (name: string) => repeatWithinBudget(() => deliverer.deliver(id, name))
      await Promise.all([...deliverer.destinationNames.map(deliver), requestSweep()])
    },
    requestSweep,
  }
}
