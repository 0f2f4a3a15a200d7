export interface MatiScript {
  scenarios: { id: string; title: string }[]
  greeting: string
  instructions: string
  /** Answers that editors wrote for questions which the page does not cover. */
  answers: { question: string; answer: string }[]
}
