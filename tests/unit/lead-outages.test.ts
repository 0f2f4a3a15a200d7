import { describe, expect, test, vi } from 'vitest'
import type { LeadInbox } from '@/content/private/lead-inbox'
import { INBOX_HEAD_START_MS } from '@/server/leads/intake'
import {
  deliveriesIn,
  emailsAt,
  EVENTUALLY,
  fail,
  guardErrorLog,
  inboxAt,
  startDestinations,
  startInbox,
  startInstance,
  startWebhook,
} from '../support/lead-fixtures'

const email = 'ada@example.com'
const timestamp = '2027-01-05T16:00:00.123Z'

guardErrorLog()

describe('when Sanity fails', () => {
  test.each([500, 429, 'refused', 'hang'] as const)(
    'with %s, the lead reaches every destination',
    async (fault) => {
      const [sanity, { webhook, slack, mail, settings }] = [
        await startWebhook(),
        await startDestinations(),
      ]
      await fail(sanity, fault)
      const site = startInstance({ inbox: inboxAt(sanity.url), settings, serverless: true })
      const answer = site.post({ email, timestamp })
      if (fault === 'hang') {
        await vi.waitUntil(site.clock.waiting, EVENTUALLY)
        site.clock.advance(INBOX_HEAD_START_MS)
      }
      expect((await answer).status).toBe(200)
      const arrived = () =>
        [webhook.accepted(), slack.accepted(), mail.mails].map(({ length }) => length)
      await expect.poll(arrived, EVENTUALLY).toEqual([1, 1, 1])
    },
  )

  test('and so does the webhook, nobody is told "Done"', async () => {
    const down = Object.assign(await startWebhook(), { answer: 500 })
    const [inbox, settings] = [inboxAt(down.url), { LEAD_WEBHOOK_URL: down.url }]
    const answers = await Promise.all(
      [{ inbox, settings }, { inbox }, { settings }].map((parts) =>
        startInstance(parts).post({ email }),
      ),
    )
    expect(answers).toMatchObject(Array(3).fill({ status: 503, error: 'Failed to send email' }))
  })
})

test('a lead that went round the inbox is filed as delivered when the inbox returns', async () => {
  const [{ inbox }, webhook] = [await startInbox(), await startWebhook()]
  const downUntilSent: LeadInbox['add'] = (...given) =>
    webhook.deliveries.length ? inbox.add(...given) : Promise.reject(new Error('down'))
  const site = startInstance({
    inbox: { ...inbox, add: downUntilSent },
    settings: { LEAD_WEBHOOK_URL: webhook.url },
    serverless: true,
  })
  await site.post({ email, timestamp })
  await site.settled()
  expect(await deliveriesIn(inbox)).toMatchObject([{ webhook: { status: 'delivered' } }])
  expect(emailsAt(webhook)).toEqual([email])
})

test('with only a webhook, "Done" waits for it and a double submit is sent once', async () => {
  let sends = 0
  const webhook = await startWebhook()
  webhook.answer = () => (++sends > 1 ? 200 : 500)
  const { post } = startInstance({ settings: { LEAD_WEBHOOK_URL: webhook.url } })
  const answers = await Promise.all([post({ email, timestamp }), post({ email, timestamp })])
  expect(answers).toMatchObject([{ status: 200 }, { status: 200 }])
  expect(emailsAt(webhook)).toEqual([email])
})

test('with only a webhook that is down, the visitor is told in seconds and can send again', async () => {
  const webhook = Object.assign(await startWebhook(), { answer: 500 })
  const { post, clock } = startInstance({ settings: { LEAD_WEBHOOK_URL: webhook.url } })
  const postedAt = clock.now()
  expect((await post({ email, timestamp })).status).toBe(503)
  expect(webhook.deliveries).toHaveLength(3)
  expect(clock.now() - postedAt).toBeGreaterThan(1000)
  expect(clock.now() - postedAt).toBeLessThan(3000)

  webhook.answer = 200
  expect((await post({ email, timestamp })).status).toBe(200)
  expect(emailsAt(webhook)).toEqual([email])
})
