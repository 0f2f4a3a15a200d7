export interface RateLimits {
  perAddressPerMinute: number
  perInstancePerMinute: number
}

const WINDOW_MS = 60_000
const LONGEST_ADDRESS = 45

/** Only the last entry was written by the nearest proxy; the sender can make up the others. */
export function senderAddress(headers: Headers): string {
  return headers.get('x-forwarded-for')?.split(',').at(-1)?.trim().slice(0, LONGEST_ADDRESS) ?? ''
}

/**
 * Counts requests in one-minute windows, and answers with the seconds to wait, or 0 to go ahead.
 * With no proxy in front, even the last address can be forged, so the instance has a ceiling too.
 * That ceiling also bounds the table of addresses.
 */
export function createRateLimit(limits: RateLimits): (headers: Headers) => number {
  const counts = new Map<string, number>()
  let total = 0
  let windowEnd = 0

  return (headers) => {
    const now = Date.now()
    if (now >= windowEnd) {
      counts.clear()
      total = 0
      windowEnd = now + WINDOW_MS
    }
    const address = senderAddress(headers)
    const count = counts.get(address) ?? 0
    if (count >= limits.perAddressPerMinute || total >= limits.perInstancePerMinute) {
      return Math.ceil((windowEnd - now) / 1000)
    }
    counts.set(address, count + 1)
    total += 1
    return 0
  }
}

export function tooManyRequests(seconds: number): Response {
  return new Response('Too many requests this minute.', {
    status: 429,
    headers: { 'retry-after': String(seconds) },
  })
}
