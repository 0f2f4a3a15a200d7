import { unescape } from 'node:querystring'
import { Webhook } from 'standardwebhooks'
import type { Config } from '@/config/env'
import type { Lead } from '@/domain/leads/types'
import { describeFault } from './fault'

export const WEBHOOK_TIMEOUT_MS = 15_000

export interface Failure {
  cause: string
  /** 410: the receiver asks not to be called again. */
  gone?: boolean
  retryAfterMs?: number
}

/** Resolves to nothing on success, and never throws. */
export type Send = (lead: Lead, signal?: AbortSignal) => Promise<Failure | undefined>

/** A `whsec_` secret is base64, as Standard Webhooks has it; any other is used as it is. */
function createSigner(secret: string): Webhook {
  const encoded = /^whsec_([\w+/-]{2,}=*)$/.exec(secret)?.[1]
  const key = encoded ? Buffer.from(encoded, 'base64') : Buffer.from(secret)
  return new Webhook(key, { format: 'raw' })
}

export function createWebhook(
  { url, secret }: NonNullable<Config['leadWebhook']>,
  timeoutMs = WEBHOOK_TIMEOUT_MS,
): Send {
  const signer = secret ? createSigner(secret) : undefined
  // fetch refuses an address with a login in it, which is how n8n's basic auth is written.
  const target = new URL(url)
  const login = target.username && unescape(`${target.username}:${target.password}`)
  target.username = target.password = ''

  return async (lead, signal = AbortSignal.timeout(timeoutMs)) => {
    const body = JSON.stringify(lead)
    const now = new Date()
    try {
      const response = await fetch(target, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'webhook-id': lead.id,
          'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
          ...(signer && { 'webhook-signature': signer.sign(lead.id, now, body) }),
          ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
        },
        body,
        // Following a redirect would turn the POST into a GET, and lose the lead behind a 200.
        redirect: 'manual',
        signal,
      })
      response.body?.cancel().catch(() => {})
      if (response.ok) return undefined
      return {
        cause: `HTTP ${response.status}`,
        gone: response.status === 410,
        retryAfterMs: Number(response.headers.get('retry-after')) * 1000 || undefined,
      }
    } catch (error) {
      return { cause: describeFault(error) }
    }
  }
}
