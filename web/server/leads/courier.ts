import type { Delivery, LeadInbox, StoredLead } from '@/domain/leads/types'
import { withRetries } from './with-retries'
import { afterAttempt, dueAt, leased } from './retry-schedule'
import type { Send } from './webhook'

const BATCH = 100
/** Each attempt is two writes, and hosted Sanity takes 25 a second from one address. */
const AT_ONCE = 5

export interface Courier {
  /** Sends the lead if it is due. Resolves to when it is next due. */
  deliver: (id: string) => Promise<number>
  /** Sends whatever is due, starting nothing after `deadline`. Resolves to when more is due. */
  sweep: (deadline?: number) => Promise<number>
  /** Sends every undelivered lead now, but for those that another sender holds. */
  resend: () => Promise<{ delivered: number; failures: string[]; busy: number }>
}

async function inParallel<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  const queue = items.values()
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for (const item of queue) await work(item)
  })
  // Every worker is waited for, so that none is left sending after the caller has gone.
  await Promise.allSettled(workers)
  await Promise.all(workers)
}

/** Takes stored leads to the webhook. Any number of couriers can share one inbox. */
export function createCourier(inbox: LeadInbox, send: Send): Courier {
  /** Resolves to nothing when another courier claimed the lead first. */
  async function attempt(stored: StoredLead): Promise<Delivery | undefined> {
    const claimed = await inbox.update(stored, leased(stored.delivery, Date.now()))
    if (!claimed) return undefined
    const failure = await send(claimed.lead)
    const outcome = afterAttempt(claimed.delivery.attempts, failure, Date.now())
    await withRetries(() => inbox.update(claimed, outcome))
    return outcome
  }

  const isDue = ({ delivery }: StoredLead) => dueAt(delivery) <= Date.now()

  return {
    async deliver(id) {
      const stored = await inbox.get(id)
      if (!stored) return Infinity
      const outcome = isDue(stored) ? await attempt(stored) : undefined
      return dueAt(outcome ?? stored.delivery)
    },

    async sweep(deadline = Infinity) {
      for (;;) {
        const queued = await inbox.queued(BATCH)
        let attempted = 0
        await inParallel(queued.filter(isDue), async (stored) => {
          if (Date.now() < deadline && (await attempt(stored))) attempted += 1
        })
        if (!attempted) return queued[0] ? dueAt(queued[0].delivery) : Infinity
      }
    },

    async resend() {
      const report = { delivered: 0, failures: [] as string[], busy: 0 }
      const oldestFirst = (await inbox.list('undelivered')).reverse()
      await inParallel(oldestFirst, async (stored) => {
        const held = stored.delivery.status === 'sending' && !isDue(stored)
        const outcome = held ? undefined : await attempt(stored)
        if (!outcome) report.busy += 1
        else if (outcome.cause) report.failures.push(outcome.cause)
        else report.delivered += 1
      })
      return report
    },
  }
}
