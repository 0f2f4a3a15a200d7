import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'

export interface RateLimits {
  perAddressPerMinute: number
  perInstancePerMinute: number
}

const MINUTE_MS = 60_000
const LONGEST_ADDRESS = 45

/** The first 64 bits. One subscriber has all the addresses under them, and can use any. */
function ipv6Network(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0')
  const groups = [...head, ...zeros, ...tail].slice(0, 4)
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`
}

/**
 * Who is asking, as a key for limits. The sender cannot choose it: the last entry of
 * X-Forwarded-For is written by Vercel, or on any other host by `recordSenderAddresses`.
 */
export function senderAddress(headers: Headers): string {
  const entry = headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? ''
  // Some proxies add the port, and a dual-stack socket reports IPv4 as ::ffff:192.0.2.1.
  const address = entry.replace(/^\[(.*)\](:\d+)?$|^(?:::ffff:)?([\d.]+)(:\d+)?$/i, '$1$3')
  return isIPv6(address) ? ipv6Network(address) : address.slice(0, LONGEST_ADDRESS)
}

/**
 * `next start` passes on whatever X-Forwarded-For a sender makes up. This replaces it, before Next
 * sees the request, with the socket's address, or with the one that the outermost trusted proxy saw.
 * Returns the way to stop.
 */
export function recordSenderAddresses(trustedProxies: number): () => void {
  const record = (message: unknown) => {
    const { headers, socket } = (message as { request: IncomingMessage }).request
    const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? []
    const hops = [...forwarded, socket.remoteAddress ?? '']
    headers['x-forwarded-for'] = hops.slice(-1 - trustedProxies)[0]?.trim()
  }
  subscribe('http.server.request.start', record)
  return () => void unsubscribe('http.server.request.start', record)
}

/** Counts a request, and answers with the seconds to wait, or 0 to go ahead. */
export type Limit = (headers: Headers) => number

/** `total` holds against many addresses at once, and bounds the table of them. */
export function createWindowLimit(
  limits: { windowMs: number; perAddress: number; total: number },
  clock = () => Date.now(),
): Limit {
  const counts = new Map<string, number>()
  let total = 0
  let windowEnd = 0

  return (headers) => {
    const now = clock()
    if (now >= windowEnd) {
      counts.clear()
      total = 0
      windowEnd = now + limits.windowMs
    }
    const address = senderAddress(headers)
    const count = counts.get(address) ?? 0
    if (count >= limits.perAddress || total >= limits.total) {
      return Math.ceil((windowEnd - now) / 1000)
    }
    counts.set(address, count + 1)
    total += 1
    return 0
  }
}

export function createRateLimit(limits: RateLimits, clock?: () => number): Limit {
  const { perAddressPerMinute: perAddress, perInstancePerMinute: total } = limits
  return createWindowLimit({ windowMs: MINUTE_MS, perAddress, total }, clock)
}

export function tooManyRequests(seconds: number): Response {
  return new Response('Too many requests this minute.', {
    status: 429,
    headers: { 'retry-after': String(seconds) },
  })
}
