import type { Page } from '@playwright/test'
import { laidOut } from '../support/waiting'
import { PHONE, shaderDrawn, withBrowser } from './browser'
import { compared, duration, type Row } from './report'
import { median, repeat } from './timing'

const RUNS = 5
const CPU_SLOWDOWN = 4
const UNDER_MS = 100
/** For scrolling to end before a tap, and for the browser to report its timing after it. */
const SETTLE_MS = 1000

type Tap = [role: 'button' | 'tab' | 'heading', name: string]

/** Each is a first visit, since a visitor answers the banner only once. */
const VISITS: [path: string, taps: Tap[]][] = [
  [
    '/',
    [
      ['button', 'Accept All'],
      ['button', 'Open menu'],
      ['button', 'Close menu'],
      ['tab', 'Outbound Calls'],
      ['tab', 'AI CRM'],
      ['button', 'Calculate'],
    ],
  ],
  [
    '/',
    [
      ['button', 'Customize'],
      ['button', 'Save Preferences'],
    ],
  ],
  [
    '/dental-practices',
    [
      ['button', 'Accept All'],
      ['button', 'Open menu'],
      ['button', 'Close menu'],
      ['button', 'Calculate'],
    ],
  ],
]

/** From the touch to the next painted frame, as the Event Timing API has it. */
async function timeTap(page: Page, [role, name]: Tap): Promise<number> {
  const control = page.getByRole(role, { name, exact: true })
  await control.scrollIntoViewIfNeeded()
  await page.waitForTimeout(SETTLE_MS)
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {}
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = []
    new PerformanceObserver((list) => {
      const events = list.getEntries() as (PerformanceEntry & { interactionId: number })[]
      seen.push(...events.filter((event) => event.interactionId).map((event) => event.duration))
    }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit)
    return seen
  })
  // By position, because `control.tap()` runs checks of its own inside the page's events.
  await page.touchscreen.tap(x + width / 2, y + height / 2)
  await page.waitForTimeout(SETTLE_MS)
  return Math.max(0, ...(await durations.jsonValue()))
}

async function timeVisit(url: string, taps: Tap[], ready?: typeof shaderDrawn): Promise<number[]> {
  const visit = () =>
    withBrowser(async (browser) => {
      const page = await browser.newPage(PHONE)
      await page.goto(url)
      await ready?.(page)
      await page.waitForTimeout(SETTLE_MS)
      const devTools = await page.context().newCDPSession(page)
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })

      const times: number[] = []
      for (const tap of taps) times.push(await timeTap(page, tap))
      return times
    })
  const runs = await repeat(RUNS, visit)
  return taps.map((_, index) => median(runs.map((times) => times[index] ?? NaN)))
}

export async function measureTaps(siteUrl: string, emptyUrl: string): Promise<Row[]> {
  const [onNothing = NaN] = await timeVisit(emptyUrl, [['heading', 'Empty']])
  const rows: Row[] = []
  for (const [path, taps] of VISITS) {
    const times = await timeVisit(siteUrl + path, taps, path === '/' ? shaderDrawn : laidOut)
    for (const [index, ms] of times.entries()) {
      const row = compared(`Tap on "${taps[index][1]}", \`${path}\``, [ms, onNothing], duration)
      rows.push({ ...row, target: `under ${UNDER_MS} ms`, met: ms < UNDER_MS })
    }
  }
  return rows
}
