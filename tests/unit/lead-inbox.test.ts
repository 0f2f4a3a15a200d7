import { open } from 'node:fs/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openLeadInbox } from '@/content/private/lead-inbox'
import { startDataset } from '../support/dataset'
import { inboxAt, startInbox, startInstance } from '../support/lead-fixtures'
import { listenOnLoopback } from '../support/loopback'

test('a context that an import mangled is kept as text', async () => {
  const { editor, sanity, close } = await startDataset()
  onTestFinished(close)
  for (const [id, context] of [
    ['a', 'Rang twice'],
    ['b', { page: '/' }],
    ['c', '7'],
  ]) {
    await editor.create({ _id: `leads.${id}`, _type: 'lead', email: 'a@example.com', context })
  }
  const contexts = (await openLeadInbox(sanity).list()).map(({ lead }) => lead.context)
  expect(contexts).toEqual([{ text: 'Rang twice' }, { page: '/' }, { text: '7' }])
})

test('the inbox asks a Sanity that is rate limiting only once', async () => {
  let requests = 0
  const { url, close } = await listenOnLoopback((_, response) => {
    requests++
    response.writeHead(429).end()
  })
  onTestFinished(close)
  await expect(inboxAt(url).queue(['webhook'], 1)).rejects.toThrow()
  expect(requests).toBe(1)
})

test('with the disk full, a lead is refused rather than called done', async () => {
  const { inbox } = await startInbox()
  const site = startInstance({ inbox })
  const file = await open(import.meta.filename)
  await file.close()
  const full = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
  const append = vi.spyOn(Object.getPrototypeOf(file), 'appendFile').mockRejectedValue(full)
  vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => void vi.restoreAllMocks())

  expect((await site.post({ email: 'a@example.com' })).status).toBe(503)
  expect(await inbox.list()).toEqual([])
  append.mockRestore()
  expect((await site.post({ email: 'a@example.com' })).status).toBe(200)
  expect(await inbox.list()).toHaveLength(1)
})

test('a list of more than one page has every lead once, newest first', async () => {
  const { inbox, editor } = await startInbox()
  const ids = Array.from({ length: 1001 }, (_, index) => `n${index}`)
  const receivedAt = (index: number) => new Date(1e12 - index * 1000).toISOString()
  await editor.mutate(
    ids.map((id, index) => ({
      create: { _id: `leads.${id}`, _type: 'lead', receivedAt: receivedAt(index) },
    })),
  )
  expect((await inbox.list()).map(({ lead }) => lead.id)).toEqual(ids)
})
