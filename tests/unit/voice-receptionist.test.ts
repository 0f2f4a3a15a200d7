import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { END_ROLE_PLAY, findRolePlay, type Scenario } from '@/domain/mati/scenario'
import { parseToolCall } from '@/domain/mati/tool-call'
import { openReception, receive } from '@/features/voice/preview/receptionist'
import { readPublished } from '../../scripts/lib/read-content'
import { type Dataset, SEED_FOLDER, startDataset } from '../support/dataset'

let dataset: Dataset
let scenarios: Scenario[]

beforeAll(async () => {
  dataset = await startDataset({ seed: SEED_FOLDER })
  scenarios = (await readPublished(dataset.sanity).mati()).scenarios
})
afterAll(() => dataset.close())

/** With no lines, the customer taps the first suggestion every time. */
function play(scenarioId: string, lines?: string[]) {
  const rolePlay = findRolePlay(scenarios, { business: ' Oak  Dental. ', scenarioId })
  if (!rolePlay) throw new Error('The business has a name')
  const turns = [openReception(rolePlay)]
  for (let turn = turns[0]; turn?.message; turn = turns.at(-1)) {
    const said = lines ? lines[turns.length - 1] : turn.suggestions?.[0]
    if (said === undefined) break
    turns.push(receive(said, turn.message, rolePlay))
  }
  const tool = turns.at(-1)?.tool
  const call = tool && parseToolCall(tool.name, tool.args, [])
  const note = call?.name === 'show_owner_note' ? call.note : undefined
  const details = Object.fromEntries(note?.details.map(({ label, value }) => [label, value]) ?? [])
  return { said: turns.map(({ say }) => say), note, details }
}

test('every sample scenario can be tapped through to a full note', () => {
  expect(scenarios.length).toBeGreaterThan(3)
  for (const { id, questions, requests } of scenarios) {
    const { said, note } = play(id)
    expect(said[0]).toBe('Thank you for calling Oak Dental. This is Mati. How can I help you?')
    expect(said.at(-1)).toMatch(/out of the role.*scripted, and nothing was booked.*savings.*book/)
    expect(note?.request).toBe(requests[0])
    expect(note?.details).toEqual(
      questions.map(({ label, example }) => ({ label, value: example })),
    )
  }
})

test('it does not ask for what it was told, takes a correction and passes on a question', () => {
  const { said, note, details } = play('scenario-dental', [
    'Hello',
    'This is Ana Díaz, my tooth is bleeding, I’m on (214) 555-0199',
    'Do you take my insurance?',
    'yes, last year',
    'sorry, my number is 214 555 0177',
    'how about Monday at 9?',
  ])
  expect(said[2]).toMatch(/urgent.*Have you been to see us before\?$/)
  expect(note?.urgent).toBe(true)
  expect(details).toEqual({
    Name: 'Ana Díaz',
    Patient: 'yes, last year',
    'Best time': 'how about Monday at 9?',
    Phone: '214 555 0177',
    'Also asked': 'Do you take my insurance?',
  })
})

test('it asks once more for a number, and accepts a refusal', () => {
  const { said, details } = play('general', [
    'A quote',
    'it’s Sam.',
    'soon',
    'I’d rather not',
    'Noon',
  ])
  expect(said[3]).toContain('didn’t catch a full number')
  expect(details).toEqual({ Name: 'Sam', Phone: 'Not given', 'Best time': 'Noon' })
})

test.each([
  ['My sink is LEAKING!', true],
  ['we have no heat', true],
  ['It’s not an emergency', false],
  ['no leak, just a check-up', false],
  ['Things look bleak', false],
  ['I need the gasket replaced', false],
])('“%s” is urgent: %s', (request, urgent) => {
  expect(play('scenario-home-services', [request, 'bye']).note?.urgent).toBe(urgent)
})

test('whatever the customer says, they can stop and see a note', () => {
  const line = fc.string({ minLength: 1, unit: 'grapheme' }).filter((text) => text.trim() !== '')
  const endsInNote = (lines: string[]) =>
    play('unpublished', [...lines, END_ROLE_PLAY]).note !== undefined
  fc.assert(fc.property(fc.array(line, { maxLength: 6 }), endsInNote), { seed: 3 })
})

test('a half-written scenario gets the general questions, and one with no trade is left out', async () => {
  await dataset.editor.create({
    _id: 'a',
    _type: 'scenario',
    title: 'Vet',
    questions: [{ label: 'Pet' }],
  })
  await dataset.editor.create({ _id: 'b', _type: 'scenario', requests: 7 })
  const read = (await readPublished(dataset.sanity).mati()).scenarios
  expect(read).toHaveLength(scenarios.length + 1)
  expect(read.find(({ id }) => id === 'a')?.questions).toEqual(read.at(-1)?.questions)
})
