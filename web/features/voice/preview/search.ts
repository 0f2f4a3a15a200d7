/** Finds the published text that answers a question, or nothing rather than a poor guess. */
import type { Knowledge } from '@/domain/mati/knowledge'
import { passagesOf, type Passage } from './passages'
import type { Turn } from './turn'
import { inSiteWords, keywords } from './vocabulary'

const TITLE_WEIGHT = 3

/** The share of a title's words that counts as naming it. */
const NAMING_SHARE = 0.7

/** The share of a question that a passage must account for, by where its words were found. */
const MIN_COVERAGE = { inTitle: 0.5, inBodyOnly: 0.75 }

/** The question's keywords, each weighted by how few passages use it. */
type Weights = Map<string, number>

export interface Match {
  turn: Turn
  /** The question names the passage, so it wins over a looser reading of the same words. */
  named: boolean
  score: number
}

export function search(asked: string, knowledge: Knowledge): Match | undefined {
  const passages = passagesOf(knowledge)
  const weights: Weights = new Map()
  for (const word of keywords(inSiteWords(asked))) {
    const uses = passages.filter(({ words }) => words.includes(word)).length
    weights.set(word, Math.log(1 + passages.length / (uses + 1)))
  }
  return passages
    .flatMap((passage) => match(passage, asked, weights) ?? [])
    .sort((a, b) => b.score - a.score)[0]
}

function match(passage: Passage, asked: string, weights: Weights): Match | undefined {
  const { title, titleWords, words, turn, question } = passage
  const weigh = (some: string[]) => some.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0)

  const hits = titleWords.filter((word) => weights.has(word)).length
  const titleShare = hits / Math.max(1, titleWords.length)
  const quoted = titleWords.length > 1 && asked.includes(title)
  const named = quoted || (hits > 1 && titleShare > NAMING_SHARE)
  const relevance = weigh(words) + weigh(titleWords) * TITLE_WEIGHT * (1 + titleShare)
  const score = relevance + (quoted ? title.length : 0)

  const complete = [...weights.keys()].every((word) => words.includes(word))
  if (named || (complete && hits > 0)) return { turn, named, score }

  const coverage = weigh(words) / weigh([...weights.keys()])
  if (!(coverage > (hits > 0 ? MIN_COVERAGE.inTitle : MIN_COVERAGE.inBodyOnly))) return undefined
  const say = ['This is the closest I have.', question, turn.say].filter(Boolean).join(' ')
  return { turn: { ...turn, say }, named, score }
}
