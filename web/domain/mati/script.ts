import type { Scenario } from './scenario'

export interface MatiScript {
  greeting: string
  instructions: string
  /** Answers that editors wrote for questions which the page does not cover. */
  answers: { question: string; answer: string }[]
  /** The trades that "Hear it answer for your business" offers. Never empty. */
  scenarios: Scenario[]
  /** False when an editor has turned live calls off. */
  liveCalls: boolean
}
