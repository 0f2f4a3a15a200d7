import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import type { SanityDocument } from '@sanity/client'
import { CommandError } from '../../scripts/lib/command-error'
import { startCommand } from '../support/command'
import { COMPILE_DIR } from '../support/prepare-build'
import type { Site } from '../support/site'
import { compared, count, duration, type Row } from './report'
import { median, milliseconds, repeat, until } from './timing'

const FEW = 50
const MANY = 500
const PUBLISHES = 7
const SLOWER_PUBLISH = 2
/** An editor's pause between two publishes. On a large site the last refresh is still running. */
const PAUSE_MS = 3000

/** Copies the sample's pages and articles until there are `total` of each. */
async function growTo({ editor }: Site, total: number): Promise<void> {
  for (const type of ['page', 'article']) {
    const stored = await editor.fetch<SanityDocument[]>('*[_type == $type] | order(_id)', { type })
    const samples = stored.filter(({ _id }) => !_id.startsWith('copy-'))
    const transaction = editor.transaction()
    for (let number = stored.length; number < total; number++) {
      const name = `copy-${type}-${number}`
      const sample = samples[number % samples.length]
      transaction.create({ ...sample, _id: name, title: name, slug: { current: name } })
    }
    await transaction.commit()
  }
}

/** The memory of a process and all that it started, in megabytes. */
function treeMemory(root: number): number {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
  const processes = lines
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const below = (pid: number): number =>
    processes.reduce(
      (sum, [id, parent, kb]) => sum + (id === pid ? kb / 1024 : parent === pid ? below(id) : 0),
      0,
    )
  return below(root)
}

/** With the compiler's cache warm, so that what is measured is the part that content can change. */
async function measureBuild({ settings }: Site) {
  const build = startCommand(['build'], { ...settings, BUILD_DIR: COMPILE_DIR })
  let memory = 0
  const sampler = setInterval(() => (memory = Math.max(memory, treeMemory(build.process.pid))), 250)
  const time = await milliseconds(() => build.exited)
  clearInterval(sampler)
  if (build.process.exitCode !== 0) throw new CommandError(`${build.output()}\nThe build failed.`)
  return { time, memory }
}

async function timePublish(site: Site, publish: (mark: string) => Promise<string>) {
  const times = await repeat(PUBLISHES, async () => {
    await sleep(PAUSE_MS)
    const mark = `mark-${Date.now()}`
    return milliseconds(async () => {
      const path = await publish(mark)
      await until(async () => (await (await fetch(site.url + path)).text()).includes(`>${mark}<`))
    })
  })
  return median(times)
}

async function measureAt(site: Site, total: number) {
  const { editor } = site
  await site.stop()
  await site.start()
  await growTo(site, total)
  const edit = await timePublish(site, async (title) => {
    await editor.patch('page-pricing').set({ title }).commit()
    return '/pricing'
  })
  const create = await timePublish(site, async (title) => {
    await editor.create({ _type: 'page', title, slug: { current: title } })
    return `/${title}`
  })
  // The site would go on rendering its other pages, and take processor time from the build.
  await site.stop()
  return { edit, create, ...(await measureBuild(site)) }
}

export async function measureManyPages(site: Site): Promise<Row[]> {
  await measureBuild(site)
  const [few, many] = [await measureAt(site, FEW), await measureAt(site, MANY)]
  const pair = (key: keyof typeof few): [number, number] => [many[key], few[key]]
  return [
    compared('Build time', pair('time'), duration, MANY / FEW),
    compared(
      'Build memory, peak of all processes',
      pair('memory'),
      (size) => `${count(size)} MB`,
      MANY / FEW,
    ),
    compared('Publish to live, an edited page', pair('edit'), duration, SLOWER_PUBLISH),
    compared('Publish to live, a new page', pair('create'), duration, SLOWER_PUBLISH),
  ]
}
