import { beforeAll, expect, test } from 'vitest'
import { readPublished } from '../../scripts/lib/read-content'
import { readKnowledge, type Knowledge } from '@/domain/mati/knowledge'
import { reply } from '@/features/voice/preview/dialogue'
import { HELD_BACK_QUESTIONS, TUNING_QUESTIONS, type BuyerQuestion } from '../support/buyer-questions'
import { SEED_FOLDER, startDataset } from '../support/dataset'

let sample: Knowledge

beforeAll(async () => {
  const dataset = await startDataset({ seed: SEED_FOLDER })
  sample = await readKnowledge(readPublished(dataset.sanity)).finally(dataset.close)
})

const ask = (question: string, knowledge = sample) =>
  reply(question, { figures: {}, settled: [] }, knowledge, new Date('2025-03-04T20:00:00Z'))

function score(questions: BuyerQuestion[]) {
  const answered = questions
    .map(({ question, rightAnswer }) => ({ rightAnswer, ...ask(question) }))
    .filter(({ unanswered }) => !unanswered)
  const right = answered.filter(({ say, rightAnswer }) => rightAnswer?.test(say)).length
  const answerable = questions.filter(({ rightAnswer }) => rightAnswer).length
  return { right, answerable, wrong: answered.length - right, all: questions.length }
}

test.for([
  ['tuning', TUNING_QUESTIONS],
  ['held-back', HELD_BACK_QUESTIONS],
] as const)('the %s questions: 85 %% right, and at most 4 %% wrong', async ([, questions], { annotate }) => {
  const { right, answerable, wrong, all } = score(questions)
  await annotate(`${right} of ${answerable} answerable right, ${wrong} of ${all} wrong`)
  expect(right / answerable).toBeGreaterThanOrEqual(0.85)
  expect(wrong / all).toBeLessThanOrEqual(0.04)
})
