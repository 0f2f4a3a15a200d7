import { setTimeout as sleep } from 'node:timers/promises'
import { type LeadInbox, openLeadInbox } from '@/content/private/lead-inbox'
import { reportOn } from '@/domain/leads/report'
import { leadsToTable, reportToText } from '../../scripts/leads/table'
import { type LeadWebhook, startLeadWebhook } from '../support/lead-webhook'
import { type MailServer, startMailServer } from '../support/mail-server'
import { childrenOf } from '../support/processes'
import type { Site } from '../support/site'
import { storeLeads } from './grow-dataset'
import { timeStudio } from './growth'
import { compared, count, duration, type Row } from './report'
import { median, milliseconds, repeat, until } from './timing'

const LEADS = 1000
const CLIENTS = 50
const DRAIN_MS = 20 * 60_000
const [FEW, MANY] = [500, 5000]

interface Receivers {
  webhook: LeadWebhook
  slack: LeadWebhook
  mail: MailServer
}

/** Restarts the site with all three destinations, behind one proxy so that each client is a sender. */
async function withDestinations<T>(site: Site, work: (to: Receivers) => Promise<T>) {
  const [webhook, slack, mail] = [site.webhook, await startLeadWebhook(), await startMailServer()]
  try {
    const urls = { LEAD_WEBHOOK_URL: webhook.url, SLACK_WEBHOOK_URL: slack.url }
    await site.restart({ ...urls, ...mail.settings, TRUSTED_PROXIES: '1' })
    return await work({ webhook, slack, mail })
  } finally {
    await Promise.all([slack.close(), mail.close()])
  }
}

/** Resolves to the status, or to nothing if no answer came. It never tries twice. */
function postOnce({ url }: Site, email: string, client = 0): Promise<number | undefined> {
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': `192.0.2.${client}` }
  return fetch(`${url}/api/leads`, { method: 'POST', headers, body: JSON.stringify({ email }) })
    .then(async (reply) => (await reply.text()) && reply.status)
    .then(Number, () => undefined)
}

const none = (measure: string, amount: number): Row => ({
  measure,
  value: count(amount),
  target: '0',
  met: amount === 0,
})

/** Each address is posted once. One that got no answer is counted apart, and never sent again. */
async function postThroughKill(site: Site) {
  const acknowledged: string[] = []
  const others = { refused: 0, unanswered: 0 }
  let [posted, waiting] = [0, 0]
  let restarting: Promise<void> | undefined

  async function killAndStart() {
    for (const pid of childrenOf(site.pid())) process.kill(pid, 'SIGKILL')
    await site.stop('SIGKILL')
    await site.start()
  }
  async function client(_: unknown, index: number) {
    while (acknowledged.length + waiting < LEADS) {
      const email = `visitor${posted++}@example.com`
      waiting += 1
      const status = await postOnce(site, email, index)
      waiting -= 1
      if (status === 200) acknowledged.push(email)
      else others[status ? 'refused' : 'unanswered'] += 1
      if (others.refused > LEADS) throw new Error(`The site keeps answering ${status}.`)
      if (acknowledged.length >= LEADS / 2) await (restarting ??= killAndStart())
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client))
  return { acknowledged, ...others }
}

export function measureLeadsUnderFailure(site: Site): Promise<Row[]> {
  return withDestinations(site, async ({ webhook, slack, mail }) => {
    const everyThird =
      (good: number, bad: number, sends = 0) =>
      () =>
        ++sends % 3 ? good : bad
    webhook.answer = everyThird(200, 500)
    slack.answer = everyThird(200, 500)
    mail.answer = everyThird(250, 451)
    const start = performance.now()
    const { acknowledged, refused, unanswered } = await postThroughKill(site)

    // Only the site's own retries deliver: nothing here asks it to send again.
    const waiting = 'count(*[_type == "lead" && deliveryStatus != "delivered"])'
    while ((await site.editor.fetch(waiting)) && performance.now() - start < DRAIN_MS)
      await sleep(1000)
    const took = performance.now() - start

    const stored: string[] = await site.editor.fetch('*[_type == "lead"].email')
    const inSubject = (subject = '') => subject.replace('New lead: ', '')
    const received = {
      'the webhook': webhook.accepted().map(({ email }) => email),
      email: mail.mails.map(({ headers }) => inSubject(headers.subject)),
      Slack: slack.accepted().map(({ text }) => inSubject(text)),
    }
    const missing = (wanted: string[], got: string[]) =>
      wanted.filter((each) => !got.includes(each)).length
    const repeats = (emails: string[]) => emails.length - new Set(emails).size
    const owed = [...new Set([...acknowledged, ...stored])]
    return [
      { measure: `Leads acknowledged, from ${CLIENTS} clients`, value: count(acknowledged.length) },
      { measure: 'Posts cut off by the kill, and not sent again', value: count(unanswered) },
      { measure: 'Posts refused', value: count(refused) },
      none('Acknowledged and lost', missing(acknowledged, stored)),
      none('Stored twice', repeats(stored)),
      ...Object.entries(received).map(([name, got]) =>
        none(`Never reached ${name}`, missing(owed, got)),
      ),
      {
        measure: 'Alerts repeated, their outcome lost in the kill',
        value: count(Object.values(received).reduce((sum, got) => sum + repeats(got), 0)),
      },
      { measure: 'Until the last was delivered', value: duration(took) },
    ]
  })
}

export function measureAlertTime(site: Site): Promise<Row[]> {
  return withDestinations(site, async ({ webhook, slack, mail }) => {
    async function untilEmail() {
      const before = mail.mails.length
      await postOnce(site, `alert${before}@example.com`)
      await until(async () => mail.mails.length > before)
    }
    const measure = async () => median(await repeat(21, () => milliseconds(untilEmail)))
    const healthy = await measure()
    webhook.answer = slack.answer = 'hang'
    const times: [number, number] = [await measure(), healthy]
    return [compared('From post to email, while the webhook and Slack hang', times, duration, 2)]
  })
}

export async function measureInboxGrowth(site: Site): Promise<Row[]> {
  const inbox = openLeadInbox(site.sanity) as LeadInbox
  const time = async (work: () => Promise<unknown>) =>
    median(await repeat(21, () => milliseconds(work)))
  async function measure(total: number) {
    await storeLeads(site, total)
    return {
      '`leads list`, without start-up': await time(async () => leadsToTable(await inbox.list())),
      '`leads report`, without start-up': await time(async () =>
        reportToText(reportOn(await inbox.list(), {}), {}),
      ),
      'Opening the inbox in Studio': await timeStudio(site, {
        path: 'leads',
        shows: '@example.com',
      }),
      'Opening the report in Studio': await timeStudio(site, {
        path: 'lead-report',
        shows: 'campaign-1',
      }),
    }
  }
  const [few, many] = [await measure(FEW), await measure(MANY)]
  return (Object.keys(few) as (keyof typeof few)[]).map((name) =>
    compared(`${name}, ${count(MANY)} leads`, [many[name], few[name]], duration, MANY / FEW),
  )
}
