import { expect, test } from '../support/fixtures'
import { startLeadWebhook } from '../support/lead-webhook'
import { callReport } from '../support/vapi-api'

test.use({ privateSite: true })

test('a conversation reaches its lead’s alert, whichever of the two comes first', async ({
  request,
  site,
}) => {
  const slack = await startLeadWebhook()
  await site.restart({ SLACK_WEBHOOK_URL: slack.url })
  const headers = { 'x-vapi-secret': site.settings.VAPI_SERVER_SECRET ?? '' }
  const report = (id: string) =>
    request.post('/api/voice/events', { headers, data: callReport(id) })
  const lead = (callId: string) =>
    request.post('/api/leads', { data: { email: `${callId}@example.com`, source: 'call', callId } })
  /** For each alert about this call's lead, whether it holds the summary. */
  const alerts = (callId: string) => () =>
    slack.deliveries
      .filter(({ body }) => body.includes(`${callId}@example.com`))
      .map(({ body }) => body.includes('Runs a clinic'))

  await lead('lead-first')
  await expect.poll(alerts('lead-first')).toEqual([false])
  await report('lead-first')
  await report('lead-first')
  await expect.poll(alerts('lead-first')).toEqual([false, true])

  await report('report-first')
  await lead('report-first')
  await expect.poll(alerts('report-first')).toEqual([true])
  expect(alerts('lead-first')()).toEqual([false, true])
  await slack.close()
})
