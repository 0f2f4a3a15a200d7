import { createHmac } from 'node:crypto'
import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest'
import { readConfig, type SanityConfig } from '@/config/env'
import { type LeadInbox, openLeadInbox } from '@/content/private/lead-inbox'
import type { LeadRecord } from '@/domain/leads/types'
import { openLeadConversations } from '@/server/leads/conversations'
import { type Destinations, openDestinations } from '@/server/leads/destinations'
import { createLeadService, type LeadService } from '@/server/leads/service'
import { parseLead } from '@/server/leads/parse-lead'
import type { Settings } from './builds'
import { connectTo, startDataset } from './dataset'
import { createTestClock, type TestClock } from './lead-clock'
import { type Answer, type LeadWebhook, startLeadWebhook } from './lead-webhook'
import { startMailServer } from './mail-server'

export const SITE_URL = 'https://site.example'
export const CALENDLY_SECRET = 'test-calendly-secret'
export const EVENTUALLY = { timeout: 50_000, interval: 20 }

async function closedAfterTest<T extends { close: () => unknown }>(starting: Promise<T>) {
  const server = await starting
  onTestFinished(async () => void (await server.close()))
  return server
}

export const inboxAt = (url: string) => openLeadInbox(connectTo(url, 'token').sanity) as LeadInbox

/** An inbox on a real, empty dataset server, for the length of one test. */
export async function startInbox() {
  const { sanity, folder, editor } = await closedAfterTest(startDataset())
  return { inbox: openLeadInbox(sanity) as LeadInbox, sanity, folder, editor }
}

export const startWebhook = () => closedAfterTest(startLeadWebhook())
export const startMail = () => closedAfterTest(startMailServer())

/** A stand-in for each of the three destinations, and the settings that name them. */
export async function startDestinations() {
  const [webhook, slack, mail] = [await startWebhook(), await startWebhook(), await startMail()]
  const settings = { LEAD_WEBHOOK_URL: webhook.url, SLACK_WEBHOOK_URL: slack.url, ...mail.settings }
  return { webhook, slack, mail, settings }
}

export const emailsAt = (webhook: LeadWebhook) =>
  webhook
    .accepted()
    .map(({ email }) => email)
    .sort()

/** A record for `inbox.add`, made from what would be posted. */
export const recordOf = (
  body: object,
  parts: Partial<LeadRecord> = {},
  now?: string,
): LeadRecord => ({
  lead: parseLead(body, now ? new Date(now) : undefined).lead,
  stage: 'new',
  deliveries: {},
  ...parts,
})

interface InstanceParts {
  inbox?: LeadInbox
  /** Where conversations are kept. */
  sanity?: SanityConfig
  settings?: Settings
  destinations?: Destinations
  clock?: TestClock
  serverless?: boolean
}

/** One instance of the site's lead routes. `settled` waits for the work it left for afterwards. */
export function startInstance({
  inbox,
  sanity,
  settings,
  serverless = false,
  ...parts
}: InstanceParts) {
  const config = readConfig({ SITE_URL, CALENDLY_WEBHOOK_SECRET: CALENDLY_SECRET, ...settings })
  const { clock = createTestClock(), destinations = openDestinations(config) } = parts
  const conversations = openLeadConversations({ ...config, sanity: sanity ?? config.sanity })
  const service = createLeadService({
    config,
    serverless,
    clock,
    inbox,
    destinations,
    conversations,
  })
  const deferred: Promise<void>[] = []

  const route =
    (handle: LeadService['receive']) =>
    async (body: unknown, headers: Record<string, string> = {}) => {
      const request = new Request(SITE_URL, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      })
      const response = await handle(request, (work) => deferred.push(work()))
      const retryAfter = response.headers.get('retry-after')
      return { status: response.status, retryAfter, ...(await response.json()) }
    }

  function signedByCalendly(event: unknown, secret = CALENDLY_SECRET, time = clock.now()) {
    const seconds = Math.floor(time / 1000)
    const hmac = createHmac('sha256', secret).update(`${seconds}.${JSON.stringify(event)}`)
    return { 'calendly-webhook-signature': `t=${seconds},v1=${hmac.digest('hex')}` }
  }

  return {
    ...service,
    clock,
    signedByCalendly,
    post: route(service.receive),
    postBooking: (event: unknown, headers: Settings = signedByCalendly(event)) =>
      route(service.receiveBooking)(event, headers),
    postStudioRequest: route(service.receiveStudioRequest),
    settled: () => Promise.all(deferred),
  }
}

export const addresses = (count: number) =>
  Array.from({ length: count }, (_, index) => `visitor${index}@example.com`).sort()

export async function fail(server: LeadWebhook, fault: Answer | 'refused') {
  if (fault === 'refused') await server.close()
  else server.answer = fault
}

export const deliveriesIn = async (inbox: LeadInbox) =>
  (await inbox.list()).map(({ deliveries }) => deliveries)

/** Keeps a file's error log quiet, and fails a test that logs an email address or a URL. */
export function guardErrorLog() {
  const logged: string[] = []
  beforeEach(() => {
    logged.length = 0
    vi.spyOn(console, 'error').mockImplementation((line) => logged.push(line))
  })
  afterEach(() => expect(logged.join()).not.toMatch(/@|http:/))
  return logged
}
