/** Which campaigns and pages bring leads, and what those were worth. Studio and the command share it. */
import { CLICK_ID_NAMES } from './campaign'
import { type Lead, type LeadRecord, LEAD_SOURCES } from './types'

const DAY_MS = 86_400_000

/** UTC dates such as 2027-01-31, both included. An end that is left out is open. */
export interface Period {
  from?: string
  to?: string
}

export interface Totals {
  leads: number
  won: number
  /** The deal values of the won leads, in dollars. */
  value: number
}

export type ReportRow = Totals & { name: string }

export interface Report {
  totals: Totals
  /** Counted apart, and in no other figure. */
  spam: number
  /** Only the days that have a lead, oldest first. */
  days: ReportRow[]
  groups: { title: string; rows: ReportRow[] }[]
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

export const lastDays = (days: number, now: number): Period => ({
  from: dayOf(now - (days - 1) * DAY_MS),
  to: dayOf(now),
})

export function isInPeriod({ receivedAt }: Lead, { from, to }: Period): boolean {
  const time = Date.parse(receivedAt)
  return (!from || time >= Date.parse(from)) && (!to || time < Date.parse(to) + DAY_MS)
}

function trafficSource({ context }: Lead) {
  const campaign = context?.campaign
  const click = CLICK_ID_NAMES.find((name) => campaign?.[name])
  const referrer = /^\w[\w-]*:\/\/(?:www\.)?([^/]+)/.exec(String(context?.referrer))?.[1]
  return campaign?.utm_source ?? (click && `ad click (${click})`) ?? referrer
}

const GROUPS: Record<string, (lead: Lead) => unknown> = {
  Campaign: ({ context }) => context?.campaign?.utm_campaign,
  'Traffic source': trafficSource,
  'Landing page': ({ context }) => context?.landingPage,
  'Page sent from': ({ context }) => context?.page,
  Source: ({ source, booking }) => (booking ? 'Calendly' : LEAD_SOURCES[source]),
}

function add(totals: Totals, { stage, value = 0 }: LeadRecord): void {
  totals.leads += 1
  if (stage !== 'won') return
  totals.won += 1
  totals.value += value
}

/** Labels that differ only in letter case are one row, since people type them into links by hand. */
function tally(records: LeadRecord[], nameOf: (lead: Lead) => unknown): ReportRow[] {
  const rows = new Map<string, ReportRow>()
  for (const record of records) {
    const name = String(nameOf(record.lead) ?? '').trim() || '(none)'
    const row = rows.get(name.toLowerCase()) ?? { name, leads: 0, won: 0, value: 0 }
    rows.set(name.toLowerCase(), row)
    add(row, record)
  }
  return [...rows.values()]
}

export function reportOn(records: LeadRecord[], period: Period): Report {
  const inPeriod = records.filter(({ lead }) => isInPeriod(lead, period))
  const real = inPeriod.filter(({ stage }) => stage !== 'spam')
  const dated = real.filter(({ lead }) => Date.parse(lead.receivedAt))
  const totals = { leads: 0, won: 0, value: 0 }
  for (const record of real) add(totals, record)
  return {
    totals,
    spam: inPeriod.length - real.length,
    days: tally(dated, ({ receivedAt }) => dayOf(Date.parse(receivedAt))).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    ),
    groups: Object.entries(GROUPS).map(([title, nameOf]) => ({
      title,
      rows: tally(real, nameOf).sort((a, b) => b.value - a.value || b.leads - a.leads),
    })),
  }
}

const MOST_BARS = 92

/** Even steps across the period, empty ones included, each named by its first day. */
export function chartBars(
  days: ReportRow[],
  period: Period,
): { bars: ReportRow[]; daysEach: number } {
  const start = Date.parse(period.from ?? days[0]?.name ?? '')
  const length = (Date.parse(period.to ?? days.at(-1)?.name ?? '') - start) / DAY_MS + 1
  const daysEach = length > MOST_BARS ? 7 * Math.ceil(length / MOST_BARS / 7) : 1
  const bars = Array.from({ length: Math.ceil(length / daysEach) }, (_, index) => {
    return { name: dayOf(start + index * daysEach * DAY_MS), leads: 0, won: 0, value: 0 }
  })
  for (const day of days) {
    const bar = bars[Math.floor((Date.parse(day.name) - start) / DAY_MS / daysEach)]
    if (bar) for (const key of ['leads', 'won', 'value'] as const) bar[key] += day[key]
  }
  return { bars, daysEach }
}

export const formatValue = (dollars: number): string =>
  dollars.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    trailingZeroDisplay: 'stripIfInteger',
  })
