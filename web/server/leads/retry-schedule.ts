import type { Deliveries, Delivery } from '@/domain/leads/types'
import type { Failure } from './destinations/destination'

const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE

/** The wait after the first failure, the second, and so on. After these it is an hour. */
const EARLY_WAITS = [
  2 * SECOND,
  5 * SECOND,
  10 * SECOND,
  20 * SECOND,
  30 * SECOND,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
]

/** The early waits and then a week of hourly attempts. */
export const MAX_ATTEMPTS = EARLY_WAITS.length + 7 * 24

/** How long other senders leave a claimed lead alone. Twice a send's time-out, to record the result. */
const LEASE_MS = 30 * SECOND

const iso = (time: number) => new Date(time).toISOString()

export const newDelivery = (now: number): Delivery => ({
  status: 'pending',
  attempts: 0,
  nextAttemptAt: iso(now),
})

export const newDeliveries = (destinations: string[], now: number): Deliveries =>
  Object.fromEntries(destinations.map((name) => [name, newDelivery(now)]))

/**
 * Whether `resend` should send a lead there. A destination that is set up later gets the leads that
 * nobody was told of, and is not flooded with those that another destination has had.
 */
export function isOwedTo(destination: string, deliveries: Deliveries): boolean {
  const status = deliveries[destination]?.status ?? 'stored'
  if (status !== 'stored') return status !== 'delivered'
  return !Object.values(deliveries).some((other) => other?.status === 'delivered')
}

/** When the lead should next be sent. Infinity means never, unless someone asks. */
export const dueAt = (delivery?: Delivery): number =>
  delivery?.nextAttemptAt ? Date.parse(delivery.nextAttemptAt) || 0 : Infinity

export const leased = (delivery: Delivery, now: number): Delivery => ({
  ...delivery,
  status: 'sending',
  attempts: delivery.attempts + 1,
  nextAttemptAt: iso(now + LEASE_MS),
})

export function afterAttempt(
  destination: string,
  attempts: number,
  failure: Failure | undefined,
  now: number,
): Delivery {
  if (!failure) return { status: 'delivered', attempts, deliveredAt: iso(now) }

  const record = { attempts, error: `Failed to send to ${destination}`, cause: failure.cause }
  if (failure.final || attempts >= MAX_ATTEMPTS) return { ...record, status: 'failed' }

  const wait = Math.max(EARLY_WAITS[attempts - 1] ?? HOUR, failure.retryAfterMs ?? 0)
  return { ...record, status: 'pending', nextAttemptAt: iso(now + Math.min(wait, HOUR)) }
}
