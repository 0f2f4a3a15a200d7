import lighthouse from 'lighthouse'
import { freePort } from '../support/loopback'
import { CommandError } from '../../scripts/lib/command-error'
import { withBrowser } from './browser'
import { count, type Row } from './report'
import { median, repeat } from './timing'

const RUNS = 3
const ROUTES = ['/', '/dental-practices', '/book-call']
const QUALITY = ['accessibility', 'best-practices', 'seo']
const POINTS_BEHIND = 2

/** Category scores and metric values, by Lighthouse's id for each. */
type Figures = Record<string, number | undefined>

async function audit(url: string): Promise<Figures> {
  const port = await freePort()
  const result = await withBrowser(
    () => lighthouse(url, { port, logLevel: 'error' }),
    [`--remote-debugging-port=${port}`],
  )
  if (!result || result.lhr.runtimeError) {
    throw new CommandError(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`)
  }
  const { categories, audits } = result.lhr
  return Object.fromEntries([
    ...Object.values(categories).map(({ id, score }) => [id, (score ?? 0) * 100] as const),
    ...Object.values(audits).map(({ id, numericValue }) => [id, numericValue] as const),
  ])
}

export async function measureLighthouse(siteUrl: string, emptyUrl: string): Promise<Row[]> {
  const urls = [emptyUrl, ...ROUTES.map((route) => siteUrl + route)]
  // In rounds, so that a busy minute on the machine falls on every page alike.
  const rounds = await repeat(RUNS, () => repeat(urls.length, (page) => audit(urls[page] ?? '')))
  const figure = (page: number, id: string) =>
    median(rounds.map((round) => round[page]?.[id] ?? NaN))
  const pair = (page: number, id: string): [number, number] => [figure(page, id), figure(0, id)]

  const scores = ROUTES.map((route, index): Row => {
    const [score, empty] = pair(index + 1, 'performance')
    return {
      measure: `Performance score, \`${route}\``,
      value: count(score),
      baseline: count(empty),
      target: `within ${POINTS_BEHIND} points`,
      met: Math.round(empty - score) <= POINTS_BEHIND,
    }
  })
  const lowest = QUALITY.map((id) => Math.min(...ROUTES.map((_, index) => figure(index + 1, id))))
  const shift = Math.max(...ROUTES.map((_, index) => figure(index + 1, 'cumulative-layout-shift')))

  return [
    ...scores,
    { measure: 'CLS on load, worst route', value: String(shift), target: '0', met: shift === 0 },
    {
      measure: 'Accessibility, best practices, SEO, worst route',
      value: lowest.map(count).join(', '),
      target: '100 each',
      met: lowest.every((score) => score === 100),
    },
  ]
}
