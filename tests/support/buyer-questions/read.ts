import { readFileSync } from 'node:fs'

export interface BuyerQuestion {
  question: string
  /** Missing when the right reply is to decline. */
  rightAnswer?: RegExp
}

/** In the file, "= PATTERN" or "= declined" labels the questions below it, one a line. */
export function readQuestions(name: string): BuyerQuestion[] {
  const file = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
  const [, ...groups] = file.split(/^= /m)
  return groups.flatMap((group) => {
    const [label = '', ...questions] = group.trim().split('\n')
    const rightAnswer = label === 'declined' ? undefined : new RegExp(label, 'i')
    return questions.map((question) => ({ question, rightAnswer }))
  })
}
