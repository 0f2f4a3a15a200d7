import pMap from 'p-map'
import { describe, expect, test, vi } from 'vitest'
import { openConversations } from '@/content/private/conversations'
import { HONEYPOT_FIELD } from '@/domain/leads/limits'
import type { Failure } from '@/server/leads/destinations/destination'
import {
  afterAttempt,
  dueAt,
  leased,
  MAX_ATTEMPTS,
  newDelivery,
} from '@/server/leads/retry-schedule'
import { createTestClock } from '../support/lead-clock'
import {
  addresses,
  deliveriesIn,
  emailsAt,
  EVENTUALLY,
  guardErrorLog,
  recordOf,
  startDestinations,
  startInbox,
  startInstance,
  startMail,
  startWebhook,
} from '../support/lead-fixtures'

const email = 'ada@example.com'
const timestamp = '2027-01-05T16:00:00.123Z'
const delivered = { status: 'delivered' }
const EVERYWHERE = { webhook: delivered, email: delivered, slack: delivered }

guardErrorLog()

test('a lead is retried ever more slowly for a week, or as the receiver asks', () => {
  const after = (attempts: number, failure = {}) =>
    afterAttempt('webhook', attempts, { cause: '', ...failure }, 0)
  const waits = Array.from({ length: MAX_ATTEMPTS - 1 }, (_, index) => dueAt(after(index + 1)))
  const seconds = waits.map((wait) => wait / 1000)
  expect(seconds.slice(0, 10)).toEqual([2, 5, 10, 20, 30, 60, 120, 300, 600, 1800])
  expect(new Set(seconds.slice(10))).toEqual(new Set([3600]))
  expect(Math.round(waits.reduce((sum, wait) => sum + wait) / 86_400_000)).toBe(7)
  expect(after(MAX_ATTEMPTS).status).toBe('failed')
  expect(dueAt(after(1, { final: true }))).toBe(Infinity)
  expect(dueAt(after(1, { retryAfterMs: 90_000 }))).toBe(90_000)
  expect(dueAt(after(1, { retryAfterMs: Infinity }))).toBe(3_600_000)
})

test('a double submit to two instances is one lead, sent once to each destination', async () => {
  const [{ inbox }, { webhook, slack, mail, settings }] = [
    await startInbox(),
    await startDestinations(),
  ]
  const instances = [1, 2].map(() => startInstance({ inbox, settings }))
  const body = { email, timestamp, source: 'call', callId: 'call-1', context: { preview: true } }
  const answers = await Promise.all([...instances, ...instances].map(({ post }) => post(body)))
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200])

  await Promise.all(instances.map(({ settled }) => settled()))
  expect(await deliveriesIn(inbox)).toMatchObject([EVERYWHERE])
  expect(webhook.accepted()).toMatchObject([body])
  expect([slack.deliveries.length, mail.mails.length]).toEqual([1, 1])
})

test('a lease keeps others off until it runs out', async () => {
  const [{ inbox }, webhook, clock] = [await startInbox(), await startWebhook(), createTestClock()]
  const deliveries = { webhook: leased(newDelivery(clock.now()), clock.now()) }
  await inbox.add(recordOf({ email }, { deliveries }))
  const settings = { LEAD_WEBHOOK_URL: webhook.url }
  const site = startInstance({ inbox, settings, clock, serverless: true })
  await site.requestSweep()
  expect(webhook.deliveries).toEqual([])

  clock.advance(61_000)
  await site.requestSweep()
  expect(emailsAt(webhook)).toEqual([email])
})

test("a sender whose lease ran out does not record its failure over the next sender's work", async () => {
  const [{ inbox }, clock] = [await startInbox(), createTestClock()]
  await inbox.add(recordOf({ email }, { deliveries: { webhook: newDelivery(clock.now()) } }))
  const endSend: ((failure?: Failure) => void)[] = []
  const send = () => new Promise<Failure | undefined>((resolve) => endSend.push(resolve))
  const destinations = { webhook: { description: '', send } }
  const sweep = () => startInstance({ inbox, destinations, clock, serverless: true }).requestSweep()

  const slow = sweep()
  await vi.waitUntil(() => endSend.length === 1, EVENTUALLY)
  clock.advance(61_000)
  const next = sweep()
  await vi.waitUntil(() => endSend.length === 2, EVENTUALLY)
  endSend[0]?.({ cause: 'HTTP 410', final: true })
  await slow
  endSend[1]?.()
  await next
  expect(await deliveriesIn(inbox)).toMatchObject([{ webhook: { ...delivered, attempts: 2 } }])
})

test('on a serverless host, a later lead sends what the released site left waiting', async () => {
  const [{ inbox, editor }, webhook] = [await startInbox(), await startWebhook()]
  const delivery = { status: 'pending', attempts: 10, nextAttemptAt: '2027-01-05T16:30:00Z' }
  await editor.create({ _id: 'leads.old', _type: 'lead', email, receivedAt: timestamp, delivery })
  const settings = { LEAD_WEBHOOK_URL: webhook.url }
  const site = startInstance({ inbox, settings, serverless: true })
  await site.requestSweep()
  expect(webhook.deliveries).toEqual([])

  site.clock.advance(30 * 60_000)
  await site.post({ email: 'bo@example.com' })
  await site.settled()
  expect(emailsAt(webhook)).toEqual([email, 'bo@example.com'])

  const queue = vi.spyOn(inbox, 'queue')
  await site.requestSweep()
  expect(queue).not.toHaveBeenCalled()
})

test('a send that hangs holds back no other destination and no other lead', async () => {
  const [{ inbox }, { webhook, slack, mail, settings }] = [
    await startInbox(),
    await startDestinations(),
  ]
  const site = startInstance({ inbox, settings })
  webhook.answer = slack.answer = 500
  await pMap(addresses(12), (each) => site.post({ email: each }))
  await site.settled()
  expect(mail.mails).toHaveLength(12)

  // The first eleven retries hang, and the twelfth is made while they do.
  let retries = 0
  webhook.answer = () => (++retries < 12 ? 'hang' : 200)
  slack.answer = 200
  site.clock.advance(2000)
  await expect
    .poll(() => [webhook, slack].map((each) => each.accepted().length), EVENTUALLY)
    .toEqual([1, 12])
  const states = (await deliveriesIn(inbox)).map((each) => each.webhook?.status)
  expect(states.filter((status) => status === 'pending')).toEqual([])
})

test("a retry keeps a salesperson's edit, even one made during the send", async () => {
  const { inbox, editor } = await startInbox()
  const edit = { stage: 'won', notes: 'Signed', value: 1500 }
  const send = async ({ lead }) => void (await editor.patch(`leads.${lead.id}`).set(edit).commit())
  const site = startInstance({ inbox, destinations: { webhook: { description: '', send } } })
  await site.post({ email, timestamp })
  await site.settled()
  await site.post({ email, timestamp })
  await site.settled()
  expect(await inbox.list()).toMatchObject([{ ...edit, deliveries: { webhook: delivered } }])
})

test('a final refusal is not retried, until Studio asks, and then only there', async () => {
  const [{ inbox, editor }, { webhook, slack, settings }] = [
    await startInbox(),
    await startDestinations(),
  ]
  const site = startInstance({ inbox, settings, serverless: true })
  slack.answer = 404
  await site.post({ email })
  await site.settled()
  site.clock.advance(86_400_000)
  await site.requestSweep()
  const [stored] = await editor.fetch('*[_type == "lead"]')
  expect(stored).toMatchObject({
    deliveryStatus: 'failed',
    deliveries: { slack: { attempts: 1, error: 'Failed to send to slack', cause: 'HTTP 404' } },
  })

  slack.answer = 200
  const id = stored._id.slice('leads.'.length)
  expect(await site.postStudioRequest({ id })).not.toHaveProperty('sendingTo')
  await editor.patch(stored._id).set({ request: 'send' }).commit()
  expect(await site.postStudioRequest({ id })).toMatchObject({ sendingTo: ['slack'] })
  await site.settled()
  expect([webhook.accepted().length, slack.accepted().length]).toEqual([1, 1])

  // With no call from Studio, a sweep finds the request. All have had it, so all get a copy.
  await editor.patch(stored._id).set({ request: 'send' }).commit()
  site.clock.advance(61_000)
  await site.requestSweep()
  expect([webhook.accepted().length, slack.accepted().length]).toEqual([2, 2])
})

test('"Send again" starts no second send where one is under way', async () => {
  const { inbox, editor } = await startInbox()
  const finishSends: (() => void)[] = []
  const send = () => new Promise<undefined>((resolve) => finishSends.push(() => resolve(undefined)))
  const site = startInstance({ inbox, destinations: { webhook: { description: '', send } } })
  await site.post({ email, timestamp })
  await vi.waitFor(() => expect(finishSends).toHaveLength(1), EVENTUALLY)

  const { id } = recordOf({ email, timestamp }).lead
  await editor.patch(`leads.${id}`).set({ request: 'send' }).commit()
  await site.postStudioRequest({ id })
  const { deliveries, request } = (await inbox.get(id)) ?? {}
  expect([deliveries?.webhook?.status, request]).toEqual(['sending', undefined])
  finishSends[0]?.()
  await vi.waitFor(async () => {
    expect(await deliveriesIn(inbox)).toMatchObject([{ webhook: delivered }])
  })
  expect(finishSends).toHaveLength(1)
})

test.each([
  ['is filed after an outage', {}, 3],
  ['is taken for spam', { [HONEYPOT_FIELD]: 'x' }, 0],
])("a preview's transcript is kept with a lead that %s", async (_, extra, failures) => {
  const { inbox, sanity } = await startInbox()
  const add = vi.fn(inbox.add)
  for (let count = 0; count < failures; count++) add.mockRejectedValueOnce(new Error('Down'))
  const destinations = { webhook: { description: '', send: async () => undefined } }
  const site = startInstance({ inbox: { ...inbox, add }, sanity, destinations })
  await site.post({ email, callId: 'preview-1', transcript: 'Visitor: Hello', ...extra })
  await site.settled()
  expect(await inbox.list()).toHaveLength(1)
  expect(await openConversations(sanity)?.get('preview-1')).toMatchObject({
    transcript: 'Visitor: Hello',
  })
})

describe('a conversation', () => {
  const callId = 'call-1'
  async function startCall() {
    const [{ inbox, sanity }, mail] = [await startInbox(), await startMail()]
    const site = startInstance({ inbox, sanity, settings: mail.settings })
    const conversations = openConversations(sanity)
    const post = async (body: object) =>
      (await Promise.all([site.post(body)]).finally(site.settled))[0]
    async function end() {
      await conversations?.save({ callId, summary: 'Wants a quote', transcript: 'Visitor: Hello' })
      await site.conversationEnded(callId)
    }
    return { post, end, conversations, mails: mail.mails }
  }

  test('that ends first is in the one alert', async () => {
    const { post, end, mails } = await startCall()
    await end()
    await post({ email, callId })
    await end()
    expect(mails).toMatchObject([{ text: expect.stringMatching(/Wants a quote.*Visitor: Hello/s) }])
  })

  test('that ends later follows the alert, once', async () => {
    const { post, end, mails } = await startCall()
    await post({ email, callId })
    await end()
    await end()
    expect(mails).toMatchObject([
      { headers: { subject: `New lead: ${email}` } },
      {
        headers: { subject: `Call ended: ${email}` },
        text: expect.stringContaining('Wants a quote'),
      },
    ])
  })

  test("comes with a lead from the preview, but never replaces a live call's", async () => {
    const { post, end, conversations, mails } = await startCall()
    const transcript = 'Visitor: What does it cost?'
    await post({ email, callId: 'preview-1', transcript })
    expect(mails[0]?.text).toContain(transcript)
    expect(await conversations?.get('preview-1')).toMatchObject({ transcript })

    await end()
    const answer = await post({ email, callId, transcript, context: { preview: true } })
    expect(answer.ignored).toEqual(['transcript'])
    expect(await conversations?.get(callId)).toMatchObject({ transcript: 'Visitor: Hello' })
  })
})

test('60 leads to two instances each reach each destination once, though a third of sends fail', async () => {
  const [{ inbox }, { webhook, slack, mail, settings }] = [
    await startInbox(),
    await startDestinations(),
  ]
  const everyThird =
    (good: number, bad: number, sends = 0) =>
    () =>
      ++sends % 3 ? good : bad
  webhook.answer = everyThird(200, 500)
  slack.answer = everyThird(200, 500)
  mail.answer = everyThird(250, 451)
  const clock = createTestClock()
  const instances = [1, 2].map(() => startInstance({ inbox, settings, clock }))
  await pMap(addresses(60), (each, index) => instances[index % 2]?.post({ email: each }), {
    concurrency: 20,
  })
  await Promise.all(instances.map(({ settled }) => settled()))

  await vi.waitUntil(async () => {
    const all = (await deliveriesIn(inbox)).flatMap((each) => Object.values(each))
    const waiting = all.filter((each) => each?.status !== 'delivered')
    // Not during a send, whose lease would run out.
    if (waiting.every((each) => each?.status === 'pending')) clock.advance(2000)
    return waiting.length === 0
  }, EVENTUALLY)
  const subjects = addresses(60).map((each) => `New lead: ${each}`)
  expect((await inbox.list()).map(({ lead }) => lead.email).sort()).toEqual(addresses(60))
  expect(emailsAt(webhook)).toEqual(addresses(60))
  expect(
    slack
      .accepted()
      .map(({ text }) => text)
      .sort(),
  ).toEqual(subjects)
  expect(mail.mails.map(({ headers }) => headers.subject).sort()).toEqual(subjects)
})
