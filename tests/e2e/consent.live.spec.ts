import {
  BANNER,
  cookiesOf,
  DENIED_BY_DEFAULT,
  lastSignals,
  press,
  signals,
  storedRecord,
} from '../support/consent'
import { enterBooking } from '../support/booking'
import { expect, test } from '../support/fixtures'
import { eventNames, GOOGLE_SCRIPT, gtagCalls, standInForGoogle } from '../support/google-tag'

const DAY_MS = 86_400_000
const YEAR_SECONDS = 365 * 86_400
const ACCEPTED_COOKIES = { cookieConsent: 'true', _ga: '1', _ga_STREAM: '1', _gcl_au: '1' }

test.beforeEach(({ context }) => standInForGoogle(context))

test('no third party is contacted before consent, or after Reject All', async ({
  page,
  outsideRequests,
}) => {
  for (const path of ['/', '/privacy', '/terms']) {
    await page.goto(path)
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded()
    await expect.poll(() => gtagCalls(page)).toEqual([DENIED_BY_DEFAULT])
    await expect(page.locator(BANNER)).toBeVisible()
  }
  expect([await cookiesOf(page), await storedRecord(page)]).toEqual([{}, null])

  await press(page, 'Reject All')
  await expect(page.locator(BANNER)).toBeHidden()
  expect(await storedRecord(page)).toMatchObject({
    necessary: true,
    analytics: false,
    marketing: false,
  })
  await expect.poll(() => cookiesOf(page)).toEqual({ cookieConsent: 'false' })
  const refused = [DENIED_BY_DEFAULT, signals('update', false, false)]
  expect(await gtagCalls(page)).toEqual(refused)

  await page.reload()
  await expect.poll(() => gtagCalls(page)).toEqual(refused)
  await expect(page.locator(BANNER)).toBeHidden()
  expect(outsideRequests).toEqual([])
})

test('Accept All starts analytics, and withdrawing stops it in every tab', async ({
  page,
  context,
  site,
}) => {
  const now = new Date()
  await context.clock.setFixedTime(now)
  const other = await context.newPage()
  await other.goto('/terms')
  await expect.poll(() => lastSignals(other)).toEqual(DENIED_BY_DEFAULT)
  await page.goto('/privacy?email=ann@example.com&utm_source=news#ann')
  await press(page, 'Accept All')

  await expect.poll(() => cookiesOf(page)).toEqual(ACCEPTED_COOKIES)
  expect(await storedRecord(page)).toEqual({
    necessary: true,
    analytics: true,
    marketing: true,
    timestamp: now.toISOString(),
  })
  const cookie = (await context.cookies()).find(({ name }) => name === 'cookieConsent')
  expect(cookie).toMatchObject({ sameSite: 'Lax', path: '/', secure: false })
  expect(Math.round((Number(cookie?.expires) * 1000 - +now) / DAY_MS)).toBe(365)
  const started = [
    DENIED_BY_DEFAULT,
    signals('update', true, true),
    ['set', { page_location: `${site.url}/privacy?utm_source=news`, page_referrer: '' }],
    ['js', expect.anything()],
    ['config', 'G-TEST000000', { cookie_expires: YEAR_SECONDS, send_page_view: false }],
    ['event', 'page_view'],
    ['config', 'AW-100000000', { groups: 'ads', cookie_expires: 180 * 86_400 }],
  ]
  expect(await gtagCalls(page)).toEqual(started)
  await expect(other.locator(BANNER)).toBeHidden()
  await expect(other.locator(GOOGLE_SCRIPT)).toHaveCount(1)

  await page.reload()
  await expect.poll(() => eventNames(page)).toEqual(['page_view'])
  expect(await gtagCalls(page, 'consent')).toEqual(started.slice(0, 2))

  await press(page, 'Cookie Preferences')
  await page.getByLabel('Marketing').uncheck()
  await press(page, 'Save Preferences')
  await expect.poll(() => lastSignals(other)).toEqual(signals('update', true, false))
  await expect
    .poll(() => cookiesOf(page))
    .toEqual({ cookieConsent: 'true', _ga: '1', _ga_STREAM: '1' })
  await expect(page.getByRole('button', { name: 'Cookie Preferences' })).toBeFocused()

  await press(page, 'Cookie Preferences')
  await page.getByLabel('Analytics').uncheck()
  await press(page, 'Save Preferences')
  for (const tab of [page, other]) {
    await expect.poll(() => lastSignals(tab)).toEqual(signals('update', false, false))
    expect(await tab.evaluate(() => Reflect.get(window, 'ga-disable-G-TEST000000'))).toBe(true)
  }
  await expect.poll(() => cookiesOf(page)).toEqual({ cookieConsent: 'false' })
  await enterBooking(page)
  await expect(page.getByRole('heading', { name: 'Request a time' })).toBeVisible()
  expect(await eventNames(page)).toEqual(['page_view'])
})

test('marketing ends after 6 months and analytics after 12, even in an open tab', async ({
  page,
}) => {
  await page.goto('/privacy')
  await press(page, 'Accept All')
  await expect.poll(() => cookiesOf(page)).toEqual(ACCEPTED_COOKIES)
  const returnAfter = async (days: number) => {
    await page.clock.setFixedTime(Date.now() + days * DAY_MS)
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  }

  await returnAfter(181)
  expect(await lastSignals(page)).toEqual(signals('update', true, false))
  await expect.poll(() => cookiesOf(page)).not.toHaveProperty('_gcl_au')
  await returnAfter(365)
  expect(await lastSignals(page)).toEqual(signals('update', false, false))
  await expect.poll(() => cookiesOf(page)).toEqual({ cookieConsent: 'true' })

  await page.reload()
  await expect
    .poll(() => gtagCalls(page))
    .toEqual([DENIED_BY_DEFAULT, signals('update', false, false)])
  await expect(page.locator(GOOGLE_SCRIPT)).toHaveCount(0)
})
