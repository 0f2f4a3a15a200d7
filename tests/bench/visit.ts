import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { shiftedElements } from '../support/page-checks'
import { ROUTES } from '../support/routes'
import type { Site } from '../support/site'
import { PHONE, shaderDrawn, withBrowser } from './browser'
import { bytes, count, type Row } from './report'

/** Long enough for every word of the headline to have had its turn. */
const STAY_MS = 10_000

/** Counts on the wire, so that headers, prefetches and the worker's downloads are all included. */
async function countBytesFrom(url: string) {
  const meter = { total: 0, url: '' }
  const server = createServer((browser) => {
    const site = connect(Number(new URL(url).port), '127.0.0.1')
    site.on('data', (chunk) => (meter.total += chunk.length))
    pipeline(browser, site, browser, () => undefined)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  meter.url = `http://localhost:${(server.address() as AddressInfo).port}`
  return meter
}

/** A first visit on a phone, touching nothing. */
export async function measureVisit(site: Site, path: string, mostBytes: number): Promise<Row[]> {
  const meter = await countBytesFrom(site.url)
  const shifts = await withBrowser(async (browser) => {
    const page = await browser.newPage(PHONE)
    await page.goto(meter.url + path)
    if (path === '/') await shaderDrawn(page)
    await page.waitForTimeout(STAY_MS)
    return (await shiftedElements(page)).length
  })

  return [
    {
      measure: `All bytes before any interaction, \`${path}\``,
      value: bytes(meter.total),
      target: `at most ${bytes(mostBytes)}`,
      met: meter.total <= mostBytes,
    },
    {
      measure: `Layout shifts, \`${path}\``,
      value: count(shifts),
      target: '0',
      met: shifts === 0,
    },
  ]
}

/** On the hosted path, where a stand-in for Sanity's API sees every request. */
export async function measureSanityRequests(hostedSite: Site): Promise<Row> {
  const { requests } = hostedSite.hosted
  const made = await withBrowser(async (browser) => {
    const page = await browser.newPage(PHONE)
    // Lets the refresh that follows every start finish first.
    await page.waitForTimeout(STAY_MS)
    const before = requests.length
    for (const route of ROUTES) {
      await page.goto(hostedSite.url + route, { waitUntil: 'networkidle' })
    }
    return requests.length - before
  })
  const measure = 'Requests to Sanity in a visit to every page'
  return { measure, value: count(made), target: '0', met: made === 0 }
}
