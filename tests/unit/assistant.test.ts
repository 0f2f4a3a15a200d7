import { json } from 'node:stream/consumers'
import type { Vapi } from '@vapi-ai/server-sdk'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readPublished } from '../../scripts/lib/read-content'
import { readKnowledge } from '@/domain/mati/knowledge'
import { callVariables } from '@/domain/mati/call-variables'
import { saveAssistant } from '../../scripts/assistant/save-assistant'
import { runCommand } from '../support/command'
import { SEED_FOLDER, startDataset, type Dataset } from '../support/dataset'
import { listenOnLoopback, type Loopback } from '../support/loopback'

const KEY = 'private-key'
const stored = new Map<string, object>([['other', { id: 'other', name: 'Mati' }]])
let vapi: Loopback
let dataset: Dataset

beforeAll(async () => {
  dataset = await startDataset({ seed: SEED_FOLDER })
  vapi = await listenOnLoopback(async (request, response) => {
    const answer = (status: number, body: unknown) =>
      void response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(body))
    if (request.headers.authorization !== `Bearer ${KEY}`) return answer(401, {})
    if (request.method === 'GET') return answer(200, [...stored.values()])

    const body = (await json(request)) as Vapi.CreateAssistantDto
    const id = request.method === 'POST' ? `made-${stored.size}` : `${request.url?.split('/')[2]}`
    if (request.method === 'PATCH' && !stored.has(id)) return answer(404, {})
    if (!body.name) return answer(400, { message: ['name is empty', 'model is empty'] })
    stored.set(id, { ...stored.get(id), ...body, id })
    answer(200, stored.get(id))
  })
})

afterAll(() => Promise.all([vapi.close(), dataset.close()]))

const assistant = (args: string[], settings = {}) =>
  runCommand(['assistant', ...args], {
    DATA_DIR: dataset.folder,
    VAPI_API_URL: vapi.url,
    ...settings,
  })

test('--dry-run prints an assistant made of published content, and sends nothing', async () => {
  await dataset.editor.patch('mati').set({ instructions: 'Be brief. {% if x %}' }).commit()
  await dataset.editor.create({ _id: 'drafts.mati', _type: 'mati', greeting: 'Unpublished' })
  const { output } = await assistant(['--dry-run'], { VAPI_PRIVATE_KEY: KEY })
  const printed = JSON.parse(output)
  const prompt: string = printed.model.messages[0].content
  const knowledge = await readKnowledge(readPublished(dataset.sanity))

  expect(stored.size).toBe(1)
  expect(printed).toMatchObject({ firstMessage: knowledge.greeting, maxDurationSeconds: 600 })
  expect(printed.clientMessages).toContain('tool-calls')
  expect(prompt).toMatch(/^Be brief\. \{ % if/)
  for (const { title } of knowledge.topics) expect(prompt).toContain(title)
  expect(prompt).not.toMatch(/\$\d/)

  const placeholders = [...prompt.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name)
  expect(placeholders.sort()).toEqual(Object.keys(callVariables(knowledge, new Date())).sort())

  const names = [
    'show_section',
    'show_use_cases',
    'calculate_roi',
    'open_email_bar',
    'open_booking',
  ]
  expect(printed.model.tools).toEqual([
    ...names.map((name) => ({
      type: 'function',
      async: true,
      function: expect.objectContaining({ name }),
    })),
    { type: 'endCall' },
  ])
})

test('a second run updates the assistant that the first one made', async () => {
  const first = await assistant([], { VAPI_PRIVATE_KEY: KEY })
  expect(first.output).toMatch(/Created.*VAPI_ASSISTANT_ID=made-1/s)

  await dataset.editor.patch('mati').set({ greeting: 'Howdy.' }).commit()
  const second = await assistant([], { VAPI_PRIVATE_KEY: KEY })
  expect(second).toEqual({ code: 0, output: expect.stringContaining('Updated') })
  expect([...stored.values()]).toEqual([
    { id: 'other', name: 'Mati' },
    expect.objectContaining({ id: 'made-1', firstMessage: 'Howdy.' }),
  ])
})

test('with a squad, it asks for the assistant to be a member, not for another setting', async () => {
  const { output } = await assistant([], { VAPI_PRIVATE_KEY: KEY, VAPI_SQUAD_ID: 'squad' })
  expect(output).toContain('make sure that assistant made-1 is a member')
  expect(output).not.toContain('VAPI_ASSISTANT_ID')
})

test('each refusal names its cause', async () => {
  const save = (body: object, account: object) =>
    saveAssistant(body, { privateKey: KEY, apiUrl: vapi.url, ...account })
  await expect(save({}, { privateKey: 'public' })).rejects.toThrow('refused VAPI_PRIVATE_KEY')
  await expect(save({}, { assistantId: 'gone' })).rejects.toThrow('no assistant with the id')
  await expect(save({}, { assistantId: 'other' })).rejects.toThrow('name is empty; model is empty')
  expect(await assistant([])).toEqual({
    code: 1,
    output: expect.stringMatching(/^Set VAPI_PRIV.*\n$/),
  })
})
