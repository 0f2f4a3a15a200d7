/** Keeps a flood of leads from filling the dataset, which would stop editors from saving too. */
import type { Config } from '@/config/env'
import type { LeadInbox } from '@/content/private/lead-inbox'
import { inboxWarning } from '@/domain/leads/limits'
import { dayOf } from '@/domain/leads/report'
import { Refusal } from '@/server/http/refusal'
import type { Clock } from './clock'

/** Between counts, an instance adds up its own writes and does not see another's. */
const RECOUNT_MS = 60_000
const RECOUNT_WHEN_FULL_MS = 5000
const LOG_INTERVAL_MS = 3_600_000
const DAY_MS = 86_400_000

export interface Capacity {
  /** Runs `store` if there is room for another lead. If not, resolves to the reason. */
  admit: (store: () => Promise<void>) => Promise<Refusal | undefined>
  /** For the owner, once the inbox is nearly full. */
  warning: () => string | undefined
}

const format = (amount: number) => amount.toLocaleString('en-US')

export function createCapacity(
  inbox: LeadInbox,
  limits: Config['leadLimits'],
  clock: Clock,
): Capacity {
  let counts = { total: 0, recent: 0 }
  let countedAt = -Infinity
  let counting: Promise<void> | undefined
  let writing = 0
  let loggedAt = -Infinity
  /** A repeated or failed write adds nothing, so counts that include writes may be too high. */
  let includesWrites = false

  function reasonToRefuse(): Refusal | undefined {
    if (counts.total >= limits.inbox) {
      return new Refusal(503, `the lead inbox is full, at ${format(limits.inbox)} leads`)
    }
    if (counts.recent < limits.perDay) return undefined
    const untilTomorrow = Math.ceil((DAY_MS - (clock.now() % DAY_MS)) / 1000)
    const reason = `the site has taken its ${format(limits.perDay)} leads for today`
    return new Refusal(429, reason, { 'retry-after': `${untilTomorrow}` })
  }

  function isStale(): boolean {
    const age = clock.now() - countedAt
    return reasonToRefuse() ? includesWrites || age > RECOUNT_WHEN_FULL_MS : age > RECOUNT_MS
  }

  async function recount() {
    const writesUnderWay = writing
    const { total, recent } = await inbox.count(dayOf(clock.now()))
    counts = { total: total + writesUnderWay, recent: recent + writesUnderWay }
    countedAt = clock.now()
    includesWrites = writesUnderWay > 0
  }

  function warning(): string | undefined {
    const nearlyFull = inboxWarning(counts.total, limits.inbox)
    if (nearlyFull) return `${nearlyFull.problem} ${nearlyFull.fix}`
    if (counts.recent < limits.perDay) return undefined
    return `The site has taken ${format(limits.perDay)} leads today, and stores no more until midnight UTC. If they are real, raise LEADS_PER_DAY.`
  }

  return {
    warning,
    async admit(store) {
      if (isStale()) counting ??= recount().finally(() => (counting = undefined))
      await counting
      const refusal = reasonToRefuse()
      if (refusal) {
        if (clock.now() - loggedAt < LOG_INTERVAL_MS) return refusal
        loggedAt = clock.now()
        console.error(`Leads: ${warning()}`)
        return refusal
      }
      counts = { total: counts.total + 1, recent: counts.recent + 1 }
      includesWrites = true
      writing += 1
      await store().finally(() => (writing -= 1))
      return undefined
    },
  }
}
