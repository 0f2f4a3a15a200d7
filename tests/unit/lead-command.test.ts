import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { run } from '../../scripts/commands/leads'
import { leadsToCsv } from '../../scripts/leads/csv'
import {
  emailsAt,
  recordOf,
  startInbox,
  startInstance,
  startWebhook,
} from '../support/lead-fixtures'

afterEach(() => vi.unstubAllEnvs())

test('lists, exports and resends the inbox', async () => {
  const [{ inbox, folder }, webhook] = [await startInbox(), await startWebhook()]
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {})
  const output = async (...args: string[]) => run(args).then(() => printed.mock.lastCall?.[0])
  vi.stubEnv('DATA_DIR', folder)
  expect(await output('list')).toBe('No leads yet.')

  const { post, clock, settled } = startInstance({ inbox })
  await post({ email: '=1+1@example.com', name: 'Zoë\u001b[2J' })
  await clock.sleep(3_600_000)
  const requestedTime = { start: '2027-01-05T16:00:00Z', timeZone: 'America/Chicago' }
  await post({
    email: 'bo@example.com',
    source: 'booking',
    phone: '214 555 0142',
    note: '<b>"Hi"</b>,\nBo',
    context: { requestedTime },
  })
  await clock.sleep(1000)
  await post({ email: 'bot@example.com', referralSlip: 'x', timestamp: '2027-01-01T00:00:00Z' })
  await settled()

  expect((await output('list')).split('\n')).toEqual([
    'Received (UTC)       Email             Source   Delivery  Name     Stage',
    '2027-01-05 17:00:01  bot@example.com   api      stored             spam',
    '2027-01-05 17:00:00  bo@example.com    booking  stored             new',
    '2027-01-05 16:00:00  =1+1@example.com  api      stored    Zoë [2J  new',
    '',
    '3 leads.',
  ])

  const file = join(folder, 'my leads.csv')
  await run(['export', file])
  const csv = await readFile(file, 'utf8')
  expect(csv.split('\r\n')[0]?.replaceAll('"', '')).toMatch(
    /^\ufeffReceived \(UTC\),Email,Name,Source,Note,Details,Delivery,Attempts,Last error,Timestamp,Call id,Id,Stage,.*,Phone,Company/,
  )
  expect(csv).toContain('"214 555 0142"')
  expect(csv).toContain(`"'=1+1@example.com"`)
  expect(csv).toMatch(
    /"<b>""Hi""<\/b>,\nBo","Requested time: Tuesday, January 5, 2027 at 10:00\sAM \(America\/Chicago\)"/,
  )
  await expect(run(['export', file])).rejects.toThrow('Add --force')
  expect(await output('export', file, '--force')).toBe(`Wrote 3 leads to ${file}.`)

  await expect(run(['resend'])).rejects.toThrow('set LEAD_WEBHOOK_URL')
  vi.stubEnv('LEAD_WEBHOOK_URL', webhook.url)
  webhook.answer = 410
  await expect(run(['resend'])).rejects.toThrow('Failed to send to webhook: 2 leads (HTTP 410).')
  expect(await output('list')).toContain('failed (HTTP 410)')
  webhook.answer = 200
  expect(await output('resend')).toBe('Delivered 2 leads.')
  expect(await output('resend')).toBe('Delivered 0 leads.')
  expect(emailsAt(webhook)).toEqual(['=1+1@example.com', 'bo@example.com'])
})

test.each([
  [[]],
  [['export']],
  [['list', 'all']],
  [['delete']],
  [['erase']],
  [['erase', 'a@b.c', '--days', '7']],
])('explains its use for %j', async (args) => {
  await expect(run(args)).rejects.toThrow('Usage: npm run leads')
})

test('starts no cell with a formula, whichever separator a spreadsheet splits at', () => {
  const record = recordOf({ email: 'ada@example.com' })
  const note = fc.string({ unit: fc.constantFrom(...'=+-@＝ \t\r\n;"a1') })
  fc.assert(
    fc.property(note, (text) => {
      const csv = leadsToCsv([{ ...record, lead: { ...record.lead, note: text }, notes: text }])
      expect(csv).not.toMatch(/[,;\t\r\n][ "]*[=+\-@＝]/)
    }),
    { seed: 2024, numRuns: 500 },
  )
})

test('an imported lead with an odd date and context is exported as it is', () => {
  const lead = { id: 'odd', receivedAt: '25/12/2026', context: { campaign: null } }
  const csv = leadsToCsv([{ lead, deliveries: {} }])
  expect(csv).toContain('"25/12/2026"')
  expect(csv).toContain('"{""campaign"":null}"')
})
