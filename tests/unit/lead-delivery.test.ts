import { Webhook } from 'standardwebhooks'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import type { Lead } from '@/domain/leads/types'
import { createCourier } from '@/server/leads/courier'
import { parseLead } from '@/server/leads/parse-lead'
import {
  afterAttempt,
  dueAt,
  leased,
  MAX_ATTEMPTS,
  newDelivery,
} from '@/server/leads/retry-schedule'
import { createWebhook } from '@/server/leads/webhook'
import {
  addresses,
  deliveriesIn,
  emailsAt,
  fail,
  guardErrorLog,
  startInbox,
  startInstance,
  startWebhook,
} from '../support/lead-rig'
import { waitForInbox } from '../support/lead-timers'

const email = 'ada@example.com'
const timestamp = '2027-01-05T16:00:00.123Z'
const lead = parseLead({ email, timestamp }) as Lead
const EVENTUALLY = { timeout: 50_000, interval: 20 }

const skipAhead = (ms: number) => vi.setSystemTime(Date.now() + ms)

guardErrorLog()
beforeAll(waitForInbox)
afterEach(() => vi.useRealTimers())

describe('the webhook', () => {
  test.each([
    ['whsec_c2VjcmV0LWZvci10ZXN0cw==', undefined],
    ['any old phrase', { format: 'raw' } as const],
  ])('can check the signature made with %s', async (secret, options) => {
    const { url, deliveries } = await startWebhook()
    expect(
      await createWebhook({ url: url.replace('//', '//n8n:p%40ss@'), secret })(lead),
    ).toBeUndefined()
    const { body = '', headers } = deliveries[0] ?? {}
    expect(new Webhook(secret, options).verify(body, headers as Record<string, string>)).toEqual(
      lead,
    )
    expect(headers).toMatchObject({
      'webhook-id': lead.id,
      authorization: `Basic ${btoa('n8n:p@ss')}`,
    })
  })

  test.each([
    [500, 'HTTP 500'],
    [302, 'HTTP 302'],
    ['hang', 'no answer in time'],
    ['refused', 'ECONNREFUSED'],
  ] as const)('fails on %s', async (fault, cause) => {
    const webhook = await startWebhook()
    await fail(webhook, fault)
    expect(await createWebhook(webhook, fault === 'hang' ? 50 : undefined)(lead)).toMatchObject({
      cause,
    })
  })

  test('is retried ever more slowly for a week, or as it asks', () => {
    const waits = Array.from({ length: MAX_ATTEMPTS - 1 }, (_, index) =>
      dueAt(afterAttempt(index + 1, { cause: '' }, 0)),
    )
    expect(waits).toEqual(waits.toSorted((a, b) => a - b))
    expect(Math.round(waits.reduce((sum, wait) => sum + wait) / 86_400_000)).toBe(7)
    expect(afterAttempt(MAX_ATTEMPTS, { cause: '' }, 0).status).toBe('failed')
    expect(afterAttempt(1, { cause: '', gone: true }, 0).status).toBe('failed')
    expect(dueAt(afterAttempt(1, { cause: '', retryAfterMs: 90_000 }, 0))).toBe(90_000)
    expect(dueAt(afterAttempt(1, { cause: '', retryAfterMs: Infinity }, 0))).toBe(3_600_000)
  })
})

describe('with an inbox and a webhook', () => {
  test('a double submit to two instances is one lead, sent once', async () => {
    const [{ inbox }, webhook] = [await startInbox(), await startWebhook()]
    const instances = [1, 2].map(() => startInstance({ inbox, send: createWebhook(webhook) }))
    const body = { email, timestamp, source: 'call', callId: 'call-1', context: { preview: true } }
    const answers = await Promise.all([...instances, ...instances].map(({ post }) => post(body)))
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200])

    await expect
      .poll(() => deliveriesIn(inbox), EVENTUALLY)
      .toMatchObject([{ status: 'delivered', attempts: 1 }])
    await Promise.all(instances.map(({ settled }) => settled()))
    expect(webhook.accepted()).toMatchObject([body])
  })

  test('a lease keeps others off until it runs out', async () => {
    const [{ inbox }, webhook] = [await startInbox(), await startWebhook()]
    const courier = createCourier(inbox, createWebhook(webhook))
    vi.setSystemTime(timestamp)
    await inbox.add(lead, leased(newDelivery(Date.now()), Date.now()))
    await courier.sweep()
    expect(await courier.resend()).toEqual({ delivered: 0, failures: [], busy: 1 })
    expect(webhook.deliveries).toEqual([])

    skipAhead(31_000)
    expect(await courier.sweep()).toBe(Infinity)
    expect(emailsAt(webhook)).toEqual([email])
  })

  test('on a serverless host, a later call sends what an earlier one could not', async () => {
    const [{ inbox }, webhook] = [await startInbox(), await startWebhook()]
    await inbox.add(lead, afterAttempt(10, { cause: 'HTTP 500' }, Date.now()))
    const site = startInstance({ inbox, send: createWebhook(webhook), serverless: true })
    await site.nudge()
    expect(webhook.deliveries).toEqual([])

    skipAhead(30 * 60_000)
    await site.post({ email: 'bo@example.com' })
    await site.settled()
    expect(emailsAt(webhook)).toEqual([email, 'bo@example.com'])

    const queued = vi.spyOn(inbox, 'queued')
    await site.nudge()
    expect(queued).not.toHaveBeenCalled()
  })

  test(
    '200 leads to two instances are each stored and delivered once, though a third of sends fail',
    { timeout: 180_000 },
    async () => {
      let sends = 0
      const [{ inbox }, webhook] = [await startInbox(), await startWebhook()]
      webhook.answer = () => (++sends % 3 ? 200 : 500)
      const instances = [1, 2].map(() => startInstance({ inbox, send: createWebhook(webhook) }))
      const waiting = addresses(200).values()
      // Each client has an address of its own, and the rate limit is in play.
      await Promise.all(
        Array.from({ length: 50 }, async (_, client) => {
          for (const each of waiting) {
            const answer = await instances[client % 2]?.post(
              { email: each },
              { 'x-forwarded-for': `192.0.2.${client}` },
            )
            expect(answer?.status).toBe(200)
          }
        }),
      )
      await Promise.all(instances.map(({ settled }) => settled()))

      // The unluckiest leads wait minutes, so the clock is moved on for them.
      const courier = createCourier(inbox, createWebhook(webhook))
      await vi.waitUntil(async () => {
        const queued = (await inbox.queued(200)).map(({ delivery }) => delivery)
        // Not during a send, whose lease would run out.
        if (queued.length > 0 && queued.every(({ status }) => status === 'pending'))
          vi.setSystemTime(Math.max(Date.now(), dueAt(queued[0])))
        return (await courier.sweep()) === Infinity
      }, EVENTUALLY)
      const stored = await inbox.list('all')
      expect(stored.map((each) => each.lead.email).sort()).toEqual(addresses(200))
      expect(await inbox.list('undelivered')).toEqual([])
      expect(emailsAt(webhook)).toEqual(addresses(200))
    },
  )
})
