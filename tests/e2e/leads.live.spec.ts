import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Webhook } from 'standardwebhooks'
import { openLeadInbox } from '@/content/private/lead-inbox'
import { newDelivery } from '@/server/leads/retry-schedule'
import { buildFolder } from '../../scripts/lib/build-stamp'
import { answerBanner, press } from '../support/consent'
import { expect, test } from '../support/fixtures'
import { gtagCalls, standInForGoogle } from '../support/google-tag'
import { startLeadWebhook } from '../support/lead-webhook'
import { translateWithin } from '../support/translation'

const timestamp = '2027-01-05T16:00:00.123Z'

test('an estimate says "Done" only once it is safe, and arrives signed', async ({
  page,
  context,
  site,
}) => {
  const email = 'estimate@example.com'
  await standInForGoogle(context)
  await page.goto('/#roi-calculator')
  await answerBanner(page, 'Accept All')
  await press(page, 'Calculate')
  const form = page.getByRole('form', { name: 'Send this estimate to our team' })

  await translateWithin(page, '#roi-calculator form[aria-labelledby$=heading]')
  site.hosted.outage = site.webhook.answer = 500
  await form.getByLabel('Your email').fill(email)
  await press(page, 'Send estimate')
  await expect(form.getByRole('alert')).toContainText('Failed to send email')
  await expect(form.getByLabel('Your email')).toHaveValue(email)

  site.hosted.outage = undefined
  await press(page, 'Send estimate')
  await expect(form.getByRole('status')).toContainText('Done')
  await expect(form.getByRole('status')).toContainText(email)
  await press(page, 'Change the address')
  await expect(form.getByLabel('Your email')).toBeFocused()
  const delivery = () => site.editor.fetch('*[email == $email].delivery', { email })
  await expect
    .poll(delivery)
    .toMatchObject([{ error: 'Failed to send to webhook', cause: 'HTTP 500' }])

  site.webhook.answer = 200
  await expect.poll(delivery).toMatchObject([{ status: 'delivered' }])
  const attempts = site.webhook.deliveries.filter(({ body }) => body.includes(email))
  expect(new Set(attempts.map(({ headers }) => headers['webhook-id'])).size).toBe(1)
  const { body = '', headers } = attempts.at(-1) ?? {}
  const signer = new Webhook(site.settings.LEAD_WEBHOOK_SECRET ?? '')
  expect(signer.verify(body, headers as Record<string, string>)).toMatchObject({
    email,
    source: 'calculator',
    context: {
      estimate: {
        volumePerMonth: 500,
        newMonthlyCost: 1610,
        summary: expect.stringContaining('$3,390'),
      },
    },
  })
  expect(await gtagCalls(page, 'event')).toMatchObject([
    ['event', 'page_view'],
    ['event', 'roi_calculated', { service: 'voice' }],
    ['event', 'lead_captured', { form: 'calculator' }],
    ['event', 'generate_lead', { lead_source: 'calculator' }],
    ['event', 'conversion', {}],
  ])
})

test('no secret is in anything that a browser can download', async ({ site }) => {
  const names = [
    'SANITY_READ_TOKEN',
    'SANITY_WRITE_TOKEN',
    'SANITY_REVALIDATE_SECRET',
    'VAPI_PRIVATE_KEY',
    'LEAD_WEBHOOK_SECRET',
    'LEAD_WEBHOOK_URL',
  ]
  const secrets = names.map((name) => site.settings[name] ?? '')
  const build = buildFolder(site.settings.BUILD_DIR ?? '')
  const filesIn = async (folder: string, kind: RegExp) =>
    (await readdir(folder, { recursive: true }))
      .filter((name) => kind.test(name))
      .map((name) => join(folder, name))
  const bundles = await filesIn(join(build, 'static'), /\.(js|css|map)$/)
  const pages = await filesIn(join(build, 'server', 'app'), /\.(html|rsc|body)$/)
  expect(Math.min(bundles.length, pages.length)).toBeGreaterThan(10)

  const leaks: string[] = []
  for (const file of [...bundles, ...pages]) {
    const content = await readFile(file)
    if (secrets.some((secret) => content.includes(secret))) leaks.push(file)
  }
  const studio = await (await fetch(`${site.url}/studio`)).text()
  expect([...leaks, ...secrets.filter((secret) => studio.includes(secret))]).toEqual([])
})

test.describe('a site of its own', () => {
  test.use({ privateSite: true })

  test('takes 50 leads in each kind of webhook outage, and all arrive after it', async ({
    request,
    site,
  }) => {
    test.slow()
    const post = (data: object | string) =>
      request.post('/api/leads', { data, headers: { 'content-type': 'application/json' } })
    const sent: string[] = []
    async function burst(kind: string) {
      const emails = Array.from({ length: 50 }, (_, index) => `${kind}${index}@example.com`)
      const answers = await Promise.all(emails.map((email) => post({ email, timestamp })))
      expect(answers.map((answer) => answer.status())).toEqual(emails.map(() => 200))
      sent.push(...emails)
    }

    // A lead that an earlier run left unsent goes out at start-up, with no visitor's help.
    const left = {
      id: 'left',
      email: 'left@example.com',
      timestamp,
      receivedAt: timestamp,
      source: 'api',
    } as const
    await site.stop()
    await openLeadInbox(site.sanity)?.add({
      lead: left,
      stage: 'new',
      deliveries: { webhook: newDelivery(Date.now()) },
    })
    await site.start()
    await expect.poll(site.webhook.accepted).toEqual([left])

    site.webhook.answer = 500
    await burst('error')
    site.webhook.answer = 'hang'
    await burst('hang')
    await site.webhook.close()
    await burst('refused')

    const back = await startLeadWebhook(Number(new URL(site.webhook.url).port))
    try {
      const undelivered = () =>
        site.editor.fetch('count(*[_type == "lead" && delivery.status != "delivered"])')
      await expect.poll(undelivered, { timeout: 120_000, intervals: [250] }).toBe(0)
      const received = back.accepted().map(({ email }) => email)
      expect(received.sort()).toEqual(sent.sort())
    } finally {
      await back.close()
    }

    expect(await site.editor.fetch('count(*[_type == "lead"])')).toBe(151)
    expect(await site.visitor.fetch('*[_type == "lead" || defined(delivery)]')).toEqual([])
    expect(await site.visitor.getDocument('leads.left').catch(() => undefined)).toBeUndefined()
    expect((await request.get('/api/leads')).status()).toBe(405)
    expect((await request.post('/api/calendly', { data: {} })).status()).toBe(401)
    expect((await request.get('/api/leads/sweep')).status()).toBe(204)
    expect((await post({ email: 'big@example.com', note: 'x'.repeat(17_000) })).status()).toBe(413)
    expect(site.log()).not.toContain('@example.com')
  })
})
