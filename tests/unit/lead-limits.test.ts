import pMap from 'p-map'
import { expect, test } from 'vitest'
import { readConfig } from '@/config/env'
import { MAX_STORED_QUESTIONS } from '@/content/private/conversations'
import { HONEYPOT_FIELD } from '@/domain/leads/limits'
import { createRateLimit } from '@/server/http/rate-limit'
import { createCapacity } from '@/server/leads/capacity'
import { createTestClock } from '../support/lead-clock'
import {
  addresses,
  guardErrorLog,
  startInbox,
  startInstance,
  startMail,
} from '../support/lead-fixtures'

const DAY_MS = 86_400_000
const email = 'ada@example.com'
const anywhere = { webhook: { description: '', send: async () => undefined } }
const logged = guardErrorLog()

async function statuses(
  site: ReturnType<typeof startInstance>,
  emails: string[],
  from = '192.0.2.1',
) {
  const answers = await pMap(emails, (each) =>
    site.post({ email: each }, { 'x-forwarded-for': from }),
  )
  await site.settled()
  return Object.fromEntries(
    [...new Set(answers.map(({ status }) => status))].map((status) => [
      status,
      answers.filter((answer) => answer.status === status).length,
    ]),
  )
}

test('a busy office is let through, then limited alone, by the minute and by the day', async () => {
  const site = startInstance({ destinations: anywhere })
  const from = (sender: string) => site.post({ email }, { 'x-forwarded-for': sender })
  expect(await statuses(site, addresses(300))).toEqual({ 200: 300 })
  expect(await from('made-up, 192.0.2.1')).toMatchObject({ status: 429, retryAfter: '60' })
  expect((await from('192.0.2.2')).status).toBe(200)

  site.clock.advance(60_000)
  expect(await statuses(site, addresses(201))).toEqual({ 200: 200, 429: 1 })
  expect((await from('192.0.2.1')).error).toBe('one sender may post 500 leads a day')
  site.clock.advance(DAY_MS)
  expect((await from('192.0.2.1')).status).toBe(200)
})

test('many senders together are limited too, and only until the minute is over', () => {
  const clock = createTestClock()
  const limit = createRateLimit({ perAddressPerMinute: 5, perInstancePerMinute: 2 }, clock.now)
  const waits = () =>
    [1, 2, 3].map((host) => limit(new Headers({ 'x-forwarded-for': `192.0.2.${host}` })))
  expect(waits()).toEqual([0, 0, 60])
  clock.advance(59_999)
  expect(waits()).toEqual([1, 1, 1])
  clock.advance(1)
  expect(waits()).toEqual([0, 0, 60])
})

test("a setting raises the limits for an owner's integration", async () => {
  const settings = { LEADS_PER_SENDER_PER_DAY: '5,000' }
  const site = startInstance({ destinations: anywhere, settings })
  expect(await statuses(site, addresses(600))).toEqual({ 200: 600 })
})

test("many senders together cannot store more than the day's limit, even across a restart", async () => {
  const { inbox } = await startInbox()
  const start = () => startInstance({ inbox, settings: { LEADS_PER_DAY: '10' } })
  expect(await statuses(start(), addresses(30))).toEqual({ 200: 10, 429: 20 })

  const site = start()
  expect(await site.post({ email })).toMatchObject({
    error: 'the site has taken its 10 leads for today',
    retryAfter: `${8 * 3600}`,
  })
  expect(await inbox.list()).toHaveLength(10)
  await site.clock.sleep(8 * 3_600_000)
  expect((await site.post({ email })).status).toBe(200)
})

test.each([
  ['LEADS_PER_DAY', 429],
  ['LEAD_INBOX_LIMIT', 503],
])('a lead that is still being written counts towards %s', async (setting, status) => {
  const { inbox } = await startInbox()
  const { leadLimits } = readConfig({ [setting]: '1' })
  const capacity = createCapacity(inbox, leadLimits, createTestClock())
  let duringWrite: unknown
  await capacity.admit(async () => void (duringWrite = await capacity.admit(async () => {})))
  expect(duringWrite).toMatchObject({ status })
})

test('at the inbox limit the owner is warned, and leads still reach their destinations', async () => {
  const [{ inbox }, mail] = [await startInbox(), await startMail()]
  const limit = { LEAD_INBOX_LIMIT: '5' }
  const site = startInstance({ inbox, settings: { ...limit, ...mail.settings } })
  for (const each of addresses(6)) expect(await statuses(site, [each])).toEqual({ 200: 1 })
  await site.post({ email, [HONEYPOT_FIELD]: 'buy now' })

  expect(await inbox.list()).toHaveLength(5)
  expect(mail.mails.map(({ text }) => /^The lead inbox is (.*?):/.exec(text)?.[1])).toEqual([
    ...[undefined, undefined, undefined],
    ...['nearly full', 'full', 'full'],
  ])
  expect(mail.mails.at(-1)?.text).not.toContain('Open the lead')
  expect(logged).toEqual([expect.stringContaining('raise LEAD_INBOX_LIMIT')])

  const withNoDestination = startInstance({ inbox, settings: limit })
  expect(await withNoDestination.post({ email })).toMatchObject({
    status: 503,
    error: 'the lead inbox is full, at 5 leads',
  })
  expect((await withNoDestination.post({ email: addresses(1)[0] })).status).toBe(200)
})

test('what the trap catches is kept as spam, and nobody is told', async () => {
  const [{ inbox }, mail] = [await startInbox(), await startMail()]
  const site = startInstance({ inbox, settings: mail.settings })
  expect(await site.post({ email, [HONEYPOT_FIELD]: 'buy now' })).toMatchObject({ ok: true })
  await site.settled()
  expect(await inbox.list()).toMatchObject([{ stage: 'spam', lead: { email } }])
  expect(mail.mails).toEqual([])
})

test("all that visitors can post leaves editors a tenth of a free Sanity project's documents", () => {
  const { inbox } = readConfig({ SANITY_PROJECT_ID: 'abc123xy' }).leadLimits
  const leadsWithConversations = 2 * inbox
  expect(leadsWithConversations + MAX_STORED_QUESTIONS).toBeLessThanOrEqual(9000)
})
