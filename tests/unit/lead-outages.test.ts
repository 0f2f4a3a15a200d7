import { beforeAll, describe, expect, test } from 'vitest'
import type { LeadInbox } from '@/domain/leads/types'
import { createWebhook } from '@/server/leads/webhook'
import {
  deliveriesIn,
  emailsAt,
  fail,
  guardErrorLog,
  inboxAt,
  startInbox,
  startInstance,
  startWebhook,
} from '../support/lead-rig'
import { hurryRetries } from '../support/lead-timers'
import { startLeadWebhook } from '../support/lead-webhook'

const email = 'ada@example.com'
const timestamp = '2027-01-05T16:00:00.123Z'

guardErrorLog()
beforeAll(hurryRetries)

describe.concurrent('when Sanity fails', () => {
  test.for([500, 429, 'refused', 'hang'] as const)(
    'with %s, the lead reaches the webhook',
    async (fault, { expect, onTestFinished }) => {
      const [sanity, webhook] = [await startLeadWebhook(), await startLeadWebhook()]
      onTestFinished(async () => void (await Promise.all([sanity.close(), webhook.close()])))
      await fail(sanity, fault)
      const site = startInstance({
        inbox: inboxAt(sanity.url),
        send: createWebhook(webhook),
      })
      expect((await site.post({ email, timestamp })).status).toBe(200)
      expect(emailsAt(webhook)).toEqual([email])
    },
  )

  test('and so does the webhook, nobody is told "Done"', async ({ expect, onTestFinished }) => {
    const down = await startLeadWebhook()
    onTestFinished(down.close)
    down.answer = 500
    const [inbox, send] = [inboxAt(down.url), createWebhook(down)]
    const answers = await Promise.all(
      [{ inbox, send }, { inbox }, { send }].map((parts) => startInstance(parts).post({ email })),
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
    send: createWebhook(webhook),
    serverless: true,
  })
  await site.post({ email, timestamp })
  await site.settled()
  expect(await deliveriesIn(inbox)).toMatchObject([{ status: 'delivered' }])
  expect(emailsAt(webhook)).toEqual([email])
})

test('with only a webhook, "Done" waits for it and a double submit is sent once', async () => {
  let sends = 0
  const webhook = await startWebhook()
  webhook.answer = () => (++sends > 1 ? 200 : 500)
  const { post } = startInstance({ send: createWebhook(webhook) })
  const answers = await Promise.all([post({ email, timestamp }), post({ email, timestamp })])
  expect(answers).toMatchObject([{ status: 200 }, { status: 200 }])
  expect(emailsAt(webhook)).toEqual([email])
})
