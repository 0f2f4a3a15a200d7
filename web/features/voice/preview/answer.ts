/** Turns a question into the reply that the site's own content gives, if it gives one. */
import type { Knowledge } from '@/domain/mati/knowledge'
import { DESCRIBES_BUSINESS, isQuestion, tidy } from './intents'
import { stateFact, type Fact } from './search/facts'
import type { Passage } from './search/passages'
import { findByTitle, search } from './search/search'
import { isSpecific, readTerms } from './search/terms'
import { ANY_TRADE, TRADES } from './search/synonyms'
import { smallTalk } from './small-talk'
import type { Turn } from './turn'

export type Answer = Turn & { fact?: Fact }

export function findAnswer(said: string, knowledge: Knowledge, now: Date): Answer | undefined {
  const text = tidy(said)
  const answerFrom = ({ answer }: Passage): Answer =>
    typeof answer === 'string' ? { say: stateFact(answer, knowledge, now), fact: answer } : answer

  const named = findByTitle(said, knowledge)
  if (named && named.title.includes(' ')) return answerFrom(named)

  const terms = readTerms(said)
  const trade = terms.find(({ kind }) => kind === 'trade')?.id
  if (trade && !terms.some(isSpecific)) return forTrade(trade, knowledge)

  const hasSubject = terms.some(({ kind }) => kind === 'subject')
  const general = hasSubject ? undefined : smallTalk(text, knowledge)
  if (general) return general
  if (named) return answerFrom(named)
  if (!hasSubject && !isQuestion(text) && DESCRIBES_BUSINESS.test(text)) {
    return forTrade(trade, knowledge)
  }

  const match = search(said, knowledge)
  if (!match) return undefined
  const answer = answerFrom(match.passage)
  const { question } = match.passage
  const lead = [match.partial && !answer.fact && 'This is the closest I have.', question && `“${question}”`]
  return { ...answer, say: [...lead, answer.say].filter(Boolean).join(' ') }
}

/** The use case that suits a trade, and the site's page for that trade if it has one. */
function forTrade(trade: string | undefined, knowledge: Knowledge): Turn | undefined {
  const useCase = TRADES[trade?.slice(1) ?? '']?.[1] ?? ANY_TRADE
  const passage = findByTitle(useCase, knowledge) ?? search(useCase, knowledge)?.passage
  if (!passage || typeof passage.answer === 'string') return undefined
  const pages = knowledge.topics.flatMap(({ kind, page }) => (kind === 'page' && page ? page : []))
  const page = [...new Set(pages)].find((title) => readTerms(title).some(({ id }) => id === trade))
  const more = page ? ` Our “${page}” page has more.` : ''
  const say = `For a business like yours, I’d start here. ${passage.answer.say}${more}`
  return { ...passage.answer, say }
}
