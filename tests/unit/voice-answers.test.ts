import { beforeAll, expect, test } from 'vitest'
import { readPublished } from '../../scripts/lib/read-content'
import { readKnowledge, type Knowledge, type Topic } from '@/domain/mati/knowledge'
import { reply } from '@/features/voice/preview/dialogue'
import { correctSpelling } from '@/features/voice/preview/search/search'
import { readQuestions } from '../support/buyer-questions/read'
import { SEED_FOLDER, startDataset } from '../support/dataset'

let sample: Knowledge

beforeAll(async () => {
  const dataset = await startDataset({ seed: SEED_FOLDER })
  sample = await readKnowledge(readPublished(dataset.sanity)).finally(dataset.close)
})

const ask = (question: string, knowledge = sample) =>
  reply(question, { figures: {}, settled: [] }, knowledge, new Date('2025-03-04T20:00:00Z'))

test.for(['tuning', 'held-back'])(
  'the %s questions: 85 %% right, at most 4 %% wrong',
  async (name, { annotate }) => {
    const questions = readQuestions(name)
    const answered = questions
      .map(({ question, rightAnswer }) => ({ rightAnswer, ...ask(question) }))
      .filter(({ unanswered }) => !unanswered)
    const right = answered.filter(({ say, rightAnswer }) => rightAnswer?.test(say)).length
    const answerable = questions.filter(({ rightAnswer }) => rightAnswer).length
    const wrong = answered.length - right
    await annotate(
      `${right} of ${answerable} answerable right, ${wrong} of ${questions.length} wrong`,
    )
    expect(right / answerable).toBeGreaterThanOrEqual(0.85)
    expect(wrong / questions.length).toBeLessThanOrEqual(0.04)
  },
)

const withTopics = (...topics: Topic[]): Knowledge => ({
  ...sample,
  topics: [...sample.topics, ...topics],
})

const faqEntry = (title: string, text: string): Topic => {
  return { title, text, isQuestion: true, kind: 'page', path: '/faq', page: 'Questions' }
}

const ADDED: [question: string, answer: string, ...askedAs: string[]][] = [
  [
    'Do you offer a free trial?',
    'Yes, for two weeks.',
    'can I try it for free',
    'any trail period?',
  ],
  [
    'Is there a discount for nonprofits?',
    'Ten percent.',
    'We are a charity, do we get a price break?',
  ],
  ['Can I pause my subscription?', 'For up to three months.', 'can we freeze it over the winter'],
  [
    'Does it block spam calls?',
    'It hangs up on them.',
    'what about robocalls',
    'can it stop telemarketers',
  ],
  [
    'Do you integrate with ServiceTitan?',
    'Natively.',
    'we are on servicetitan, will it work with that',
  ],
  [
    'Can the agent send faxes?',
    'Through eFax.',
    'is faxing possible',
    'I need to fax prescriptions',
  ],
  ['Do you work with law firms?', 'Intake only.', 'is this any good for attorneys'],
  ['How big is your team?', 'Nine of us.', 'how big is the team there'],
]

test.each(ADDED)(
  'a new FAQ entry, "%s", is found in other words',
  (question, answer, ...askedAs) => {
    const edited = withTopics(...ADDED.map(([title, text]) => faqEntry(title, text)))
    for (const asked of [question, ...askedAs]) {
      expect(ask(asked).say).not.toContain(answer)
      expect(ask(asked, edited).say, asked).toContain(answer)
    }
  },
)

test('an entry about one case does not answer for another', () => {
  const edited = withTopics(
    faqEntry('Do you integrate with ServiceTitan?', 'Natively.'),
    faqEntry('Are you SOC 2 certified?', 'Yes.'),
    faqEntry('Is there a discount for nonprofits?', 'Yes.'),
  )
  expect(ask('Does it integrate with HubSpot?', edited).say).toContain('has an API')
  expect(ask('Are you ISO 27001 certified?', edited).unanswered).toBe(true)
  expect(ask('Is there a discount for veterans?', edited).unanswered).toBe(true)
})

test('a new page is found by its trade, and by what it says', () => {
  const page = { kind: 'page', path: '/vets', page: 'Veterinary clinics' } as const
  const edited = withTopics(
    { ...page, title: page.page, text: 'An agent for animal hospitals.' },
    { ...page, title: 'Prescription refills', text: 'It takes the pet’s name and the medicine.' },
  )
  expect(ask('I’m a vet', edited).say).toContain('An agent for animal hospitals.')
  expect(ask('can it handle refill requests?', edited).say).toContain('the pet’s name')
  expect(ask('I run a gym', edited).say).not.toContain('Veterinary')
})

test('hours and contact details follow Settings', () => {
  const edited = { ...sample, phone: '(512) 555-0199', hours: { ...sample.hours, zoneLabel: 'CT' } }
  expect(ask('how do I reach you', edited).say).toContain('(512) 555-0199')
  expect(ask('when are you open', edited).say).toContain('6:00 PM CT')
})

test('slips are mended, and real words that the site lacks are left alone', () => {
  const mend = (text: string) => correctSpelling(text, sample)
  expect(mend('can u cancle my calender apointment')).toBe('can you cancel my calendar appointment')
  const unknown = 'parking taco fax poem acme eighty weather bitcoin'
  expect(mend(unknown)).toBe(unknown)
})
