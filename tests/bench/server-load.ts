import { execFileSync } from 'node:child_process'
import { Agent, get } from 'node:http'
import { finished } from 'node:stream/promises'
import type { Site } from '../support/site'
import type { EmptyPage } from './empty-page'
import { compared, count, type Row } from './report'

const CLIENTS = 16
const WARM_UP_MS = 2000
const MEASURE_MS = 6000

async function requestsASecond(url: string, acceptEncoding: string): Promise<number> {
  const agent = new Agent({ keepAlive: true })
  const request = () =>
    new Promise<void>((resolve, reject) => {
      get(url, { agent, headers: { 'accept-encoding': acceptEncoding } }, (response) => {
        if (response.statusCode === 200) resolve(finished(response.resume()))
        else reject(new Error(`${url} answered ${response.statusCode}`))
      }).on('error', reject)
    })

  async function load(ms: number): Promise<number> {
    const end = performance.now() + ms
    let answered = 0
    const client = async () => {
      for (; performance.now() < end; answered++) await request()
    }
    await Promise.all(Array.from({ length: CLIENTS }, client))
    return (answered * 1000) / ms
  }
  await load(WARM_UP_MS)
  return load(MEASURE_MS).finally(() => agent.destroy())
}

/** Resident memory in megabytes, of a process or of its children. */
function memory(which: 'pid' | 'ppid', id?: number): number {
  const rows = execFileSync('ps', ['-A', '-o', `${which}=`, '-o', 'rss='], { encoding: 'utf8' })
  const pairs = rows.split('\n').map((row) => row.trim().split(/\s+/).map(Number))
  return Math.max(...pairs.filter(([each]) => each === id).map(([, kB = 0]) => kB / 1024))
}

export async function measureServer(site: Site, empty: EmptyPage): Promise<Row[]> {
  const rows: Row[] = []
  for (const encoding of ['gzip', 'identity']) {
    const rates: [number, number] = [
      await requestsASecond(site.url, encoding),
      await requestsASecond(empty.url, encoding),
    ]
    const kind = encoding === 'gzip' ? 'gzipped' : 'uncompressed'
    rows.push(compared(`Requests a second, \`/\`, ${kind}`, rates, count))
  }
  // Windows has no `ps`.
  if (process.platform === 'win32') return rows

  const megabytes = (value: number) => `${count(value)} MB`
  const next: [number, number] = [memory('ppid', site.pid()), memory('pid', empty.pid)]
  return [
    ...rows,
    compared("Next server's memory after that load", next, megabytes),
    { measure: "Local dataset server's memory", value: megabytes(memory('pid', site.pid())) },
  ]
}
