import type { Courier } from './courier'
import { reportInboxFault } from './fault'
import { pause } from './with-retries'

/** Decides when the courier runs. Its promises never reject. */
export interface Dispatcher {
  /** Makes the first attempt at a new lead, and arranges the next if that fails. */
  dispatch: (id: string) => Promise<void>
  /** Sweeps, unless this instance did so in the last minute. */
  nudge: () => Promise<void>
}

const NUDGE_INTERVAL_MS = 60_000
/** Picks up what another instance left behind, at a small cost in Sanity's monthly quota. */
const IDLE_SWEEP_MS = 5 * 60_000
const AFTER_INBOX_FAULT_MS = 10_000
const SHORTEST_REST_MS = 1000
/** With the webhook's time-out on top, this fits the 60 s that the routes ask their host for. */
const SERVERLESS_BUDGET_MS = 25_000

function tryLater(error: unknown, faultsBefore = 0): number {
  reportInboxFault(error)
  return Date.now() + AFTER_INBOX_FAULT_MS * 2 ** faultsBefore
}

function throttled(work: () => Promise<unknown>): () => Promise<void> {
  let notBefore = 0
  return async () => {
    if (Date.now() < notBefore) return
    notBefore = Date.now() + NUDGE_INTERVAL_MS
    await work()
  }
}

/** For a long-lived server: one timer, set for the moment when the next lead is due. */
export function createTimerDispatcher(courier: Courier): Dispatcher {
  let timer: NodeJS.Timeout | undefined
  let wakeAt = Infinity
  let sweeping = false
  let faults = 0

  function wake(at: number) {
    wakeAt = Math.min(wakeAt, at, Date.now() + IDLE_SWEEP_MS)
    if (sweeping) return
    clearTimeout(timer)
    timer = setTimeout(() => void sweep(), wakeAt - Date.now()).unref()
  }

  async function sweep() {
    if (sweeping) return
    sweeping = true
    wakeAt = Infinity
    let next: number
    try {
      next = await courier.sweep()
      faults = 0
    } catch (error) {
      next = tryLater(error, faults++)
    }
    sweeping = false
    wake(Math.max(next, Date.now() + SHORTEST_REST_MS))
  }

  wake(Date.now())
  return {
    dispatch: async (id) => wake(await courier.deliver(id).catch(tryLater)),
    nudge: throttled(async () => wake(Date.now())),
  }
}

/** For a host that freezes the process between requests, where no timer can be trusted. */
export function createServerlessDispatcher(courier: Courier): Dispatcher {
  const nudge = throttled(() => courier.sweep(Date.now() + SERVERLESS_BUDGET_MS).catch(tryLater))

  async function deliverWhileAlive(id: string) {
    const deadline = Date.now() + SERVERLESS_BUDGET_MS
    for (;;) {
      const next = await courier.deliver(id).catch(tryLater)
      const resumeAt = Math.max(next, Date.now() + SHORTEST_REST_MS)
      if (resumeAt > deadline) return
      await pause(resumeAt - Date.now())
    }
  }

  return {
    dispatch: async (id) => void (await Promise.all([deliverWhileAlive(id), nudge()])),
    nudge,
  }
}
