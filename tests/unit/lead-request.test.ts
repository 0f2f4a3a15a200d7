import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { describeContext } from '@/domain/leads/details'
import type { Lead } from '@/domain/leads/types'
import { HONEYPOT_FIELD, LEAD_LIMITS } from '@/domain/leads/limits'
import { parseLead } from '@/server/leads/parse-lead'
import { Refusal } from '@/server/http/refusal'
import { addresses, SITE_URL, startInstance } from '../support/lead-rig'

const SEEDED = { seed: 2024, numRuns: 300 }
const email = 'ada@example.com'
const timestamp = '2027-01-05T16:00:00.123Z'

function startSite() {
  const sent: Lead[] = []
  return { sent, ...startInstance({ send: async (lead) => void sent.push(lead) }) }
}

afterEach(() => vi.useRealTimers())

describe('an email address', () => {
  test.each([
    'a@b',
    "o'neil+tag@example.co.uk",
    '.a..b.@example.com',
    '=1+1@127.0.0.1',
    'a@xn--bcher-kva.example',
    'a@bücher.example',
    `${'a'.repeat(300)}@example.com`,
  ])('is taken when a browser would take it: %s', (address) =>
    expect(parseLead({ email: `  ${address}\n` })?.email).toBe(address),
  )

  test.each([
    '',
    'ada',
    'ada@',
    '@example.com',
    'a b@example.com',
    'a@b@c',
    'a@-b.com',
    'a@b..com',
    'a@b.com, c@d.com',
    'a@ü.com\r\nbcc',
    'a@ü.com/<b>',
  ])('is refused when it would not: %j', (address) =>
    expect(() => parseLead({ email: address })).toThrow('email must be an email address'),
  )

  test('is taken for any that the standard allows', () => {
    const address = fc.stringMatching(
      /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d]([a-z\d-]{0,9}[a-z\d])?(\.[a-z\d]{1,9})*$/,
    )
    fc.assert(
      fc.property(address, (each) => parseLead({ email: each })?.email === each),
      SEEDED,
    )
  })
})

describe('a body', () => {
  test('becomes a lead that can be described, or a refusal, whatever it holds', () => {
    const field = fc.constantFrom('timestamp', 'source', 'callId', 'name', 'note', 'context')
    const inContext = fc.dictionary(
      fc.constantFrom('estimate', 'campaign', 'requestedTime', 'toString', 'x'),
      fc.jsonValue(),
    )
    fc.assert(
      fc.property(field, fc.oneof(fc.jsonValue(), inContext), (name, value) => {
        try {
          const lead = parseLead({ email, [name]: value })
          expect(lead?.id).toMatch(/^[\da-f]{32}$/)
          expect(describeContext(lead?.context)).not.toContain('[object')
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      }),
      SEEDED,
    )
  })

  test('has one id for a repeat, and another for anything new', () => {
    const idOf = (body: object, now = timestamp) => parseLead({ email, ...body }, new Date(now))?.id
    expect(idOf({ timestamp, email: 'ADA@example.com ', note: '' }, '2030-01-01')).toBe(
      idOf({ timestamp }),
    )
    expect(idOf({ timestamp: null }, '2027-01-05T16:00:09Z')).toBe(idOf({}))
    const others = [
      idOf({}),
      idOf({}, '2027-01-06'),
      idOf({ timestamp }),
      idOf({ note: 'Hi' }),
      idOf({ context: { a: 1 } }),
    ]
    expect(new Set(others).size).toBe(others.length)
  })
})

describe('the route', () => {
  test.each([
    ['{"email":', {}, 400, 'the body is not valid JSON'],
    ['', {}, 400, 'the body is not valid JSON'],
    ['['.repeat(8000) + ']'.repeat(8000), {}, 400, 'the body must be a JSON object'],
    [{ email: 5 }, {}, 400, 'email must be text'],
    [{ email, timestamp: 'Tuesday' }, {}, 400, 'timestamp must be an ISO 8601 date and time'],
    [{ email, note: 'x'.repeat(2001) }, {}, 400, 'note must be at most 2000 characters'],
    [{ email, context: { a: { b: { c: 1 } } } }, {}, 400, 'context.a must be a plain value'],
    [
      { email, context: { requestedTime: { start: timestamp, timeZone: 'Mars' } } },
      {},
      400,
      'must be an IANA zone',
    ],
    [{ email, padding: 'é'.repeat(8200) }, {}, 413, 'at most 16 KB'],
    [{ email }, { 'content-type': 'text/plain' }, 415, 'application/json'],
    [{ email }, { 'sec-fetch-site': 'cross-site' }, 403, 'other sites'],
    [{ email }, { 'sec-fetch-site': 'same-site' }, 403, 'other sites'],
    [{ email }, { origin: 'https://other.example' }, 403, 'other sites'],
    [{ email }, { origin: 'null' }, 403, 'other sites'],
  ])('refuses bad request %# with a reason', async (body, headers, status, reason) => {
    const site = startSite()
    expect(await site.post(body, headers)).toMatchObject({
      status,
      error: expect.stringContaining(reason),
    })
    expect(site.sent).toEqual([])
  })

  test.each<Record<string, string>>([
    {},
    { origin: SITE_URL },
    { 'sec-fetch-site': 'same-origin', origin: 'https://preview.example' },
    {
      origin: 'http://office-pc:3000',
      host: 'office-pc:3000',
      'content-type': 'application/json; charset=utf-8',
    },
  ])('takes a lead sent with %j', async (headers) => {
    const site = startSite()
    expect((await site.post({ email, timestamp }, headers)).status).toBe(200)
    expect(site.sent).toMatchObject([{ email, timestamp, source: 'api' }])
  })

  test('drops what the honeypot catches', async () => {
    const site = startSite()
    expect((await site.post({ email, [HONEYPOT_FIELD]: 'buy now' })).status).toBe(200)
    expect(site.sent).toEqual([])
  })

  test('refuses when leads have nowhere to go', async () => {
    expect(await startInstance({}).post({ email })).toMatchObject({
      status: 503,
      error: 'this site has no lead inbox and no webhook',
    })
  })

  test('lets a busy office through, then limits it alone, for the rest of the minute', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const site = startSite()
    const from = (forwarded: string, address = email) =>
      site.post({ email: address }, { 'x-forwarded-for': forwarded })
    await Promise.all(
      addresses(LEAD_LIMITS.perAddressPerMinute).map((each) => from('192.0.2.1', each)),
    )
    expect(site.sent).toHaveLength(300)

    expect(await from('made-up, 192.0.2.1')).toMatchObject({ status: 429, retryAfter: '60' })
    expect((await from('192.0.2.2')).status).toBe(200)
    vi.advanceTimersByTime(60_000)
    expect((await from('192.0.2.1')).status).toBe(200)
  })
})
