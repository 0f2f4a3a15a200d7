import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest'
import { openLeadInbox } from '@/content/private/lead-inbox'
import type { LeadInbox } from '@/domain/leads/types'
import { createLeadService } from '@/server/leads/lead-service'
import type { Send } from '@/server/leads/webhook'
import { connectTo, startDataset } from './dataset'
import { type Answer, type LeadWebhook, startLeadWebhook } from './lead-webhook'

export const SITE_URL = 'https://site.example'

async function closedAfterTest<T extends { close: () => unknown }>(starting: Promise<T>) {
  const server = await starting
  onTestFinished(async () => void (await server.close()))
  return server
}

export const inboxAt = (url: string) => openLeadInbox(connectTo(url, 'token').sanity) as LeadInbox

/** An inbox on a real, empty dataset server, for the length of one test. */
export async function startInbox() {
  const { sanity, folder } = await closedAfterTest(startDataset())
  return { inbox: openLeadInbox(sanity) as LeadInbox, folder }
}

export const startWebhook = () => closedAfterTest(startLeadWebhook())

export const emailsAt = (webhook: LeadWebhook) =>
  webhook
    .accepted()
    .map(({ email }) => email)
    .sort()

/** One instance of the site's lead route. `settled` waits for the work it left for afterwards. */
export function startInstance(parts: { inbox?: LeadInbox; send?: Send; serverless?: boolean }) {
  const service = createLeadService({ siteUrl: SITE_URL, serverless: false, ...parts })
  const deferred: Promise<void>[] = []

  async function post(body: unknown, headers: Record<string, string> = {}) {
    const request = new Request(`${SITE_URL}/api/leads`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    const response = await service.receive(request, (work) => deferred.push(work()))
    const { error } = await response.json()
    return { status: response.status, error, retryAfter: response.headers.get('retry-after') }
  }

  return { post, nudge: service.nudge, settled: () => Promise.all(deferred) }
}

export const addresses = (count: number) =>
  Array.from({ length: count }, (_, index) => `visitor${index}@example.com`).sort()

export async function fail(server: LeadWebhook, fault: Answer | 'refused') {
  if (fault === 'refused') await server.close()
  else server.answer = fault
}

export const deliveriesIn = async (inbox: LeadInbox) =>
  (await inbox.list('all')).map(({ delivery }) => delivery)

/** Keeps a file's error log quiet, and fails a test that logs an email address or a URL. */
export function guardErrorLog() {
  let logged: string[]
  beforeEach(() => {
    logged = []
    vi.spyOn(console, 'error').mockImplementation((line) => logged.push(line))
  })
  afterEach(() => expect(logged.join()).not.toMatch(/@|http:/))
}
