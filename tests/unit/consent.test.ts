import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { anonymousAddress, anonymousDetails } from '@/features/consent/anonymize'
import { consentInForce, decide, parseRecord } from '@/features/consent/consent-record'
import {
  hasAnswered,
  readConsent,
  remember,
  saveDecision,
} from '@/features/consent/consent-storage'
import { ANSWERED, consentCookies, expireRefusedCookies } from '@/features/consent/cookies'
import { POLICY } from '@/features/consent/policy'

const timestamp = '2027-01-31T12:00:00.000Z'
const moment = { now: Date.parse(timestamp), gpc: false }
const choice = (analytics: boolean, marketing: boolean) => ({ analytics, marketing })
const accepted = decide('accept', moment, POLICY).record

describe('an answer', () => {
  test.each([
    ['accept', true, choice(true, true), true],
    ['reject', true, choice(false, false), false],
    [choice(true, false), true, choice(true, false), true],
    [choice(false, true), true, choice(false, true), true],
    [choice(false, false), true, choice(false, false), false],
    ['accept', false, choice(true, true), true],
    ['reject', false, choice(false, false), false],
    [choice(true, false), false, choice(true, false), undefined],
  ] as const)('%j with dismissOnSave %s', (answer, dismissOnSave, saved, cookie) => {
    expect(decide(answer, moment, { dismissOnSave })).toEqual({
      record: { necessary: true, ...saved, timestamp },
      cookie,
    })
  })

  test('never allows marketing under Global Privacy Control, even if given before', () => {
    const optedOut = { ...moment, gpc: true }
    expect(decide('accept', optedOut, POLICY).record).toMatchObject(choice(true, false))
    expect(decide(choice(false, true), optedOut, POLICY).cookie).toBe(false)
    expect(consentInForce(accepted, optedOut)).toEqual(choice(true, false))
  })

  test.each([
    ['2027-07-30T11:59:59Z', choice(true, true)],
    ['2027-07-30T12:00:00Z', choice(true, false)],
    ['2028-01-31T11:59:59Z', choice(true, false)],
    ['2028-01-31T12:00:00Z', choice(false, false)],
    ['2027-01-31T11:00:00Z', choice(true, true)],
    ['2026-01-31T12:00:00Z', choice(false, false)],
  ])('read at %s allows %j', (now, allowed) => {
    expect(consentInForce(accepted, { ...moment, now: Date.parse(now) })).toEqual(allowed)
  })
})

describe('a stored record', () => {
  test('reads back as it was saved', () => {
    const date = fc.date({ min: new Date(0), max: new Date('2200'), noInvalidDate: true })
    const same = fc.property(fc.boolean(), fc.boolean(), date, (analytics, marketing, at) => {
      const { record } = decide({ analytics, marketing }, { ...moment, now: +at }, POLICY)
      expect(parseRecord(JSON.stringify(record))).toEqual(record)
    })
    fc.assert(same, { seed: 8 })
  })

  test('is no record when it is other text, cut short, or wrong in any field', () => {
    const whole = JSON.stringify(accepted)
    const wrong = fc.oneof(
      fc.jsonValue().filter((value) => typeof value !== 'boolean'),
      fc.constantFrom(undefined, 'true', '1', '2027-13-45T00:00:00Z'),
    )
    const broken = fc.oneof(
      fc.constant(null),
      fc.string(),
      fc.json(),
      fc.nat(whole.length - 1).map((length) => whole.slice(0, length)),
      fc
        .tuple(fc.constantFrom(...Object.keys(accepted)), wrong)
        .map(([field, value]) => JSON.stringify({ ...accepted, [field]: value })),
    )
    fc.assert(
      fc.property(broken, (stored) => parseRecord(stored) === undefined),
      { seed: 9, numRuns: 1000 },
    )
  })
})

describe('in a browser', () => {
  afterEach(() => {
    vi.unstubAllGlobals()
    remember(undefined)
  })

  function openBrowser(stored = new Map<string, string>()) {
    const localStorage = {
      getItem: (key: string) => stored.get(key) ?? null,
      setItem: vi.fn((key: string, value: string) => stored.set(key, value)),
      removeItem: (key: string) => stored.delete(key),
    }
    vi.stubGlobal('localStorage', localStorage)
    vi.stubGlobal('document', { cookie: '' })
    vi.stubGlobal('location', { protocol: 'https:' })
    vi.stubGlobal('navigator', {})
    return localStorage
  }
  const today = () => ({ ...moment, now: Date.now() })

  test.each([true, false])('Save with dismissOnSave %s', (dismissOnSave) => {
    openBrowser()
    saveDecision(decide(choice(true, false), today(), { dismissOnSave }))
    expect(hasAnswered()).toBe(dismissOnSave)
    expect(document.cookie.startsWith('cookieConsent=true;')).toBe(dismissOnSave)
    remember(undefined)
    expect(readConsent()).toEqual(choice(true, false))
  })

  test('with full storage, a withdrawal still ends the earlier yes', () => {
    const localStorage = openBrowser()
    saveDecision(decide('accept', today(), POLICY))
    localStorage.setItem.mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError')
    })
    saveDecision(decide('reject', today(), POLICY))
    remember(undefined)
    expect(readConsent()).toEqual(choice(false, false))
  })
})

describe('cookies', () => {
  test('the answer lasts 365 days, is Secure on https, and has a copy under SameSite=None', () => {
    expect(consentCookies(false, false, POLICY)).toEqual([
      'cookieConsent=false; Max-Age=31536000; Path=/; SameSite=Lax',
    ])
    expect(consentCookies(true, true, { sameSite: 'None' })).toEqual([
      'cookieConsent=true; Max-Age=31536000; Path=/; Secure; SameSite=None',
      'cookieConsent-legacy=true; Max-Age=31536000; Path=/; Secure',
    ])
  })

  test('only true or false, in the cookie or its copy, is an answer', () => {
    const answers = [
      'cookieConsent=true',
      'a=1; cookieConsent=false; b=2',
      'cookieConsent-legacy=true',
    ]
    const others = ['', 'cookieConsent=', 'cookieConsent=trueish', 'mycookieConsent=true']
    expect([...answers, ...others].filter((jar) => ANSWERED.test(jar))).toEqual(answers)
  })

  test("Google's are expired by category, on the host and every parent", () => {
    const jar =
      '_ga=1; _ga_AB=1; _gid=1; _gat_x=1; _gac_UA=1; _gcl_au=1; _game=1; cookieConsent=true'
    const expired = (allowed: ReturnType<typeof choice>) =>
      expireRefusedCookies(jar, 'www.example.com', allowed)
    const names = (cookies: string[]) => [...new Set(cookies.map((cookie) => cookie.split('=')[0]))]
    expect(expired(choice(true, true))).toEqual([])
    expect(names(expired(choice(true, false)))).toEqual(['_gac_UA', '_gcl_au'])
    expect(names(expired(choice(false, true)))).toEqual(['_ga', '_ga_AB', '_gid', '_gat_x'])
    for (const scope of ['', '; Domain=www.example.com', '; Domain=example.com']) {
      expect(expired(choice(false, false))).toContain(`_ga=; Max-Age=0; Path=/${scope}`)
    }
  })
})

describe('what analytics is told', () => {
  const site = 'https://example.com'

  test.each([
    ['/book-call?email=a@example.com&name=Ann#note', false, '/book-call'],
    ['/?employeeCostPerMonth=5000&utm_campaign=spring+2027', false, '/?utm_campaign=spring+2027'],
    ['/?utm_term=214-555-0100&gclid=Ab_1', false, '/'],
    ['/?gclid=Ab_1', true, '/?gclid=Ab_1'],
    ['/users/2145550100', false, '/users/redacted'],
    ['/call-214-555-0100/555-0100/5f0c1d7be2a9', false, '/redacted/redacted/redacted'],
  ])('%s, with marketing %s, becomes %s', (address, marketing, sent) => {
    expect(anonymousAddress(site + address, marketing)).toBe(site + sent)
  })

  test.each([
    '/24-7-answering',
    '/b2b/top-10-tips-for-2027',
    '/articles/page/2',
    '/articles/how-much-does-an-ai-receptionist-cost-a-dental-practice',
  ])("the address of an editor's page, %s, is kept", (path) => {
    expect(anonymousAddress(site + path, false)).toBe(site + path)
  })

  test('an email address gets through nowhere', () => {
    const gone = fc.property(fc.emailAddress(), (email) => {
      const text = encodeURIComponent(email)
      expect(
        anonymousAddress(`${site}/${text}?utm_source=${text}&gclid=${text}#${text}`, true),
      ).toBe(`${site}/redacted`)
      expect(anonymousDetails({ email, name: 'Ann Lee', form: 'booking', live: true })).toEqual({
        form: 'booking',
        live: true,
      })
    })
    fc.assert(gone, { seed: 10 })
  })
})
