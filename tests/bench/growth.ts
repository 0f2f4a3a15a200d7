import { randomUUID } from 'node:crypto'
import { runCommand } from '../support/command'
import { COMPILE_DIR } from '../support/prepare-build'
import type { Site } from '../support/site'
import { CommandError } from '../../scripts/lib/command-error'
import { withBrowser } from './browser'
import { multiplyContent, storeLeads } from './grow-dataset'
import { measurePublish } from './publish'
import { compared, count, duration, type Row } from './report'
import { median, milliseconds, repeat } from './timing'

const TIMES_THE_CONTENT = 10
const STORED_LEADS = 10_000
const SLOWER_WITH_LEADS = 2

const LEADS = { path: 'leads', shows: '@example.com' }
const CARDS = { path: 'use-cases;tab-ai-crm', shows: 'Sales Pipelines' }

/** With the compiler's cache warm, so that what is timed is the part that content can change. */
function timeBuild({ settings }: Site): Promise<number> {
  return milliseconds(async () => {
    const { code, output } = await runCommand(['build'], { ...settings, BUILD_DIR: COMPILE_DIR })
    if (code !== 0) throw new CommandError(`${output}\nThe build failed.`)
  })
}

/** From an empty browser to a list with its first entries showing. */
export async function timeStudio({ url }: Site, list: typeof LEADS): Promise<number> {
  const open = () =>
    withBrowser(async (browser) => {
      const page = await browser.newPage()
      return milliseconds(async () => {
        await page.goto(`${url}/studio/structure/${list.path}`)
        await page.getByText(list.shows).first().waitFor({ timeout: 120_000 })
      })
    })
  return median(await repeat(3, open))
}

async function timeLead({ url }: Site): Promise<number> {
  const send = async () => {
    const response = await fetch(`${url}/api/leads`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email: `${randomUUID()}@example.com`, timestamp: new Date() }),
    })
    if (!response.ok) throw new CommandError(`A lead was refused: ${await response.text()}`)
  }
  return median(await repeat(41, () => milliseconds(send)))
}

export async function measureManyLeads(site: Site): Promise<Row[]> {
  const measure = async () => ({
    lead: await timeLead(site),
    studio: await timeStudio(site, LEADS),
    build: await timeBuild(site),
  })
  await timeBuild(site)
  const few = await measure()
  await storeLeads(site, STORED_LEADS)
  const many = await measure()

  const row = (name: string, key: keyof typeof few) =>
    compared(
      `${name}, ${count(STORED_LEADS)} leads stored`,
      [many[key], few[key]],
      duration,
      SLOWER_WITH_LEADS,
    )
  return [row('Taking a lead', 'lead'), row('Opening the inbox', 'studio'), row('Build', 'build')]
}

export async function measureMuchContent(site: Site): Promise<Row[]> {
  const measure = async (content: string) => ({
    publish: await measurePublish(site, content),
    studio: await timeStudio(site, CARDS),
    build: await timeBuild(site),
  })
  const tenfold = `${TIMES_THE_CONTENT}× the content`
  const sample = await measure('sample content')
  await multiplyContent(site.editor, TIMES_THE_CONTENT)
  const much = await measure(tenfold)

  const row = (name: string, key: 'studio' | 'build') =>
    compared(`${name}, ${tenfold}`, [much[key], sample[key]], duration, TIMES_THE_CONTENT)
  return [sample.publish, much.publish, row('Opening a card list', 'studio'), row('Build', 'build')]
}
