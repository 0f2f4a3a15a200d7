import type * as Stored from '../sanity.types'
import { GENERAL_SCENARIO, type Scenario } from '@/domain/mati/scenario'
import type { MatiScript } from '@/domain/content'
import type { Fields } from './fields'

const DEFAULTS = {
  greeting: 'Hi, I’m Mati, an AI voice agent. How can I help?',
  instructions: 'You are Mati, the AI voice agent on this company’s website. Be warm and brief.',
}

const orDefault = <T>(list: T[], standIn: T[]): T[] => (list.length > 0 ? list : standIn)

function toScenario(scenario: Fields<Stored.Scenario>): Scenario | undefined {
  const title = scenario.text('title')
  if (!title) return scenario.skip('title', 'is missing')
  const questions = scenario.list('questions').flatMap((entry) => {
    const [label, question] = [entry.text('label'), entry.text('question')]
    if (label && question) return { label, question, example: entry.text('example') }
    return entry.skip(label ? 'question' : 'label', 'is missing') ?? []
  })
  return {
    id: scenario.id,
    title,
    requests: orDefault(scenario.texts('requests'), GENERAL_SCENARIO.requests),
    questions: orDefault(questions, GENERAL_SCENARIO.questions),
    urgentWords: [...scenario.texts('urgentWords'), ...GENERAL_SCENARIO.urgentWords],
    urgentReply: scenario.text('urgentReply') ?? GENERAL_SCENARIO.urgentReply,
    closing: scenario.text('closing') ?? GENERAL_SCENARIO.closing,
    instructions: scenario.text('instructions'),
  }
}

export function toMatiScript(
  mati: Fields<Stored.Mati>,
  scenarios: Fields<Stored.Scenario>[],
): MatiScript {
  const textOrDefault = (key: keyof typeof DEFAULTS) =>
    mati.text(key) ?? mati.skip(key, 'is missing') ?? DEFAULTS[key]
  return {
    greeting: textOrDefault('greeting'),
    instructions: textOrDefault('instructions'),
    answers: mati.list('answers').flatMap((entry) => {
      const [question, answer] = [entry.text('question'), entry.text('answer')]
      return question && answer ? { question, answer } : []
    }),
    scenarios: [...scenarios.flatMap((scenario) => toScenario(scenario) ?? []), GENERAL_SCENARIO],
    liveCalls: mati.raw('liveCalls') !== false,
  }
}
