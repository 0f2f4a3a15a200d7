import { mkdir, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterEach, expect, test, vi } from 'vitest'
import { openConversations } from '@/content/private/conversations'
import { run } from '../../scripts/commands/leads'
import { writeArchive } from '../../scripts/content/write-file'
import {
  guardErrorLog,
  recordOf,
  startInbox,
  startInstance,
  startWebhook,
} from '../support/lead-fixtures'

guardErrorLog()
afterEach(() => vi.unstubAllEnvs())

/** Al has two leads and two calls. Sal's address ends with Al's. */
async function startPeople() {
  const dataset = await startInbox()
  const { inbox, sanity, editor, folder } = dataset
  await inbox.add(recordOf({ email: 'Al@Example.com', callId: 'call-1' }))
  await inbox.add(recordOf({ email: 'al@example.com', note: 'Private words' }))
  await inbox.add(recordOf({ email: 'sal@example.com', callId: 'call-2' }))
  for (const [callId, transcript] of [
    ['call-1', 'Private words'],
    ['call-2', 'Write to sal@example.com'],
    ['preview-3', 'Private words. Write to AL@example.com.'],
  ] as const) {
    await openConversations(sanity)?.save({ callId, transcript })
  }
  await mkdir(join(folder, 'backups'))
  const snapshot = { documents: await editor.fetch('*[!(_id in path("_.**"))]'), images: [] }
  await writeArchive(editor, snapshot, join(folder, 'backups', 'earlier.tar.gz'))
  return dataset
}

async function expectOnlySal({ editor, folder }: Awaited<ReturnType<typeof startPeople>>) {
  expect(await editor.fetch('*[defined(callId) || defined(email)].callId')).toEqual([
    'call-2',
    'call-2',
  ])
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const holdingSal: string[] = []
  for (const { parentPath, name } of entries.filter((entry) => entry.isFile())) {
    const bytes = await readFile(join(parentPath, name))
    const text = String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    expect(text, name).not.toMatch(/\bal@example|Private words/i)
    if (text.includes('sal@example.com')) holdingSal.push(name)
  }
  expect(holdingSal.sort()).toEqual(['documents.log', 'earlier.tar.gz'])
}

test('the command erases a person from leads, conversations, Vapi and every data file', async () => {
  const [people, vapi] = [await startPeople(), await startWebhook()]
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.stubEnv('DATA_DIR', people.folder)
  vi.stubEnv('VAPI_API_URL', vapi.url)
  vi.stubEnv('VAPI_PRIVATE_KEY', 'private-key')
  await run(['erase', ' AL@example.COM '])
  expect(printed).toHaveBeenCalledWith('Erased 2 leads and 2 conversations, and rewrote 1 backup.')
  expect(vapi.deliveries).toHaveLength(1)
  await expectOnlySal(people)
  await expect(run(['erase', 'example.com'])).rejects.toThrow('one email address')
})

test('Studio does the same, and says what Vapi would not delete', async () => {
  const [people, vapi] = [await startPeople(), await startWebhook()]
  vapi.answer = 500
  const settings = { DATA_DIR: people.folder, VAPI_API_URL: vapi.url, VAPI_PRIVATE_KEY: 'key' }
  const site = startInstance({ ...people, settings })
  const { id } = recordOf({ email: 'al@example.com', note: 'Private words' }).lead
  await site.postStudioRequest({ id })
  expect(await people.inbox.list()).toHaveLength(3)

  await people.editor.patch(`leads.${id}`).set({ request: 'erase' }).commit()
  expect((await site.postStudioRequest({ id })).erased).toMatchObject({
    leads: 2,
    problems: [expect.stringContaining("Delete call call-1 in Vapi's dashboard")],
  })
  // Its id alone is left, so that Vapi is asked again.
  expect(await people.editor.getDocument('conversations.call-1')).not.toHaveProperty('transcript')
  await people.editor.delete('conversations.call-1')
  await expectOnlySal(people)
})

test('words that are erased leave the data files even when no document is deleted', async () => {
  const [{ sanity, folder }, vapi] = [await startInbox(), await startWebhook()]
  const transcript = 'Private words. Write to al@example.com.'
  await openConversations(sanity)?.save({ callId: 'call-1', transcript })
  vapi.answer = 500
  vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.stubEnv('DATA_DIR', folder)
  vi.stubEnv('VAPI_API_URL', vapi.url)
  vi.stubEnv('VAPI_PRIVATE_KEY', 'private-key')
  await expect(run(['erase', 'al@example.com'])).rejects.toThrow('Delete call call-1')
  const log = await readFile(join(folder, 'documents.log'), 'utf8')
  expect([log.includes('call-1'), log.includes('Private words')]).toEqual([true, false])
})

test('old leads are kept, unless LEAD_RETENTION_DAYS is set', async () => {
  const { inbox, sanity } = await startInbox()
  await inbox.add(
    recordOf({ email: 'old@example.com', callId: 'preview-1' }, {}, '2026-12-06T15:59:00Z'),
  )
  await inbox.add(recordOf({ email: 'new@example.com' }, {}, '2026-12-06T16:01:00Z'))
  await openConversations(sanity)?.save({ callId: 'preview-1', transcript: 'Hello' })
  async function keptWith(LEAD_RETENTION_DAYS: string) {
    await startInstance({
      inbox,
      sanity,
      settings: { LEAD_RETENTION_DAYS },
      serverless: true,
    }).requestSweep()
    return (await inbox.list()).map(({ lead }) => lead.email)
  }
  expect(await keptWith('')).toEqual(['new@example.com', 'old@example.com'])
  expect(await keptWith('30')).toEqual(['new@example.com'])
  expect(await openConversations(sanity)?.get('preview-1')).toBeUndefined()
})
