import type * as Stored from '../sanity.types'
import type { MatiScript } from '@/domain/mati/script'
import type { Fields } from './fields'

export function toMatiScript(
  mati: Fields<Stored.Mati>,
  scenarios: Fields<Stored.Scenario>[],
): MatiScript {
  return {
    scenarios: scenarios.flatMap((scenario) => {
      const title = scenario.text('title')
      return title ? { id: scenario.id, title } : []
    }),
    greeting: mati.requiredText('greeting'),
    instructions: mati.requiredText('instructions'),
    answers: mati.list('answers').flatMap((entry) => {
      const [question, answer] = [entry.text('question'), entry.text('answer')]
      return question && answer ? { question, answer } : []
    }),
  }
}
