/** Turns a question into the reply that the site's own content gives, if it gives one. */
import type { Knowledge } from '@/domain/mati/knowledge'
import { DESCRIBES_BUSINESS, isQuestion, tidy } from './intents'
import { stateFact, type Fact } from './search/facts'
import type { Match } from './search/score-match'
import { asSentence, type Passage } from './search/passages'
import { questionsIn } from './search/question'
import { findByTitle, search } from './search/search'
import { ANY_TRADE, TRADES } from './search/synonyms'
import { isSpecific, isSubject, readTerms } from './search/terms'
import { smallTalk } from './small-talk'
import type { Turn } from './turn'

export type Answer = Turn & { fact?: Fact }

/** "Do you work with florists?" names a trade, whether or not the vocabulary lists it. */
const ASKS_ABOUT_A_TRADE =
  /\b(do you (work with|serve)|(it|this) (any )?(work|good|suitable|right|useful) for) (an? |my |our )?(\w+ ){0,2}(\w+(ists?|ers|ians?|ors)|business(es)?|compan(y|ies)|shops?|stores?|firms?|agenc(y|ies)|studios?|practices?|homes?|centers?)$/

export function findAnswer(said: string, knowledge: Knowledge, now: Date): Answer | undefined {
  const text = tidy(said)
  const answerFrom = ({ answer }: Passage): Answer =>
    typeof answer === 'string' ? { say: stateFact(answer, knowledge, now), fact: answer } : answer

  const named = findByTitle(said, knowledge)
  if (named?.title.includes(' ')) return answerFrom(named)

  const terms = readTerms(said)
  const hasSubject = terms.some(isSubject)
  const general = hasSubject ? undefined : smallTalk(text, knowledge)
  if (general) return general
  if (named) return answerFrom(named)

  const trade = terms.find(({ kind }) => kind === 'trade')?.id
  const describesBusiness = !hasSubject && !isQuestion(said) && DESCRIBES_BUSINESS.test(text)
  if (describesBusiness) return forTrade(trade, knowledge)

  const isAboutTrade = !hasSubject && ASKS_ABOUT_A_TRADE.test(text)
  const match = search(said, knowledge)
  const isOnlyTrade =
    trade && (isAboutTrade || terms.filter(isSpecific).every(({ id }) => id === '#industry'))
  const isItsOwnEntry = readTerms(match?.passage.question ?? '').some(({ id }) => id === trade)
  if (isOnlyTrade && !isItsOwnEntry) return forTrade(trade, knowledge)

  const best = match ?? (isAboutTrade ? search('industry', knowledge) : undefined)
  const [first, second] = matchesFor(said, best, knowledge).map(({ passage, partial }) => {
    const answer = answerFrom(passage)
    const caution = partial && !answer.fact && 'This is the closest I have.'
    const question = passage.question && `“${passage.question}”`
    return { ...answer, say: [caution, question, answer.say].filter(Boolean).join(' ') }
  })
  return first && second ? { ...second, ...first, say: `${first.say} ${second.say}` } : first
}

/** Two questions in one message get two answers, unless one passage has both. */
function matchesFor(said: string, best: Match | undefined, knowledge: Knowledge): Match[] {
  const [first, second] = questionsIn(said).map((question) => search(question, knowledge))
  const isCovered = ({ found }: Match) =>
    found.filter(isSubject).every(({ id }) => best?.found.some((term) => term.id === id))
  const areTwo = first && second && first.passage.answer !== second.passage.answer
  if (areTwo && ![first, second].every(isCovered)) return [first, second]
  return best ? [best] : []
}

/** The use case that suits a trade, and what the site's page for that trade says, if it has one. */
function forTrade(trade: string | undefined, knowledge: Knowledge): Turn | undefined {
  const useCase = TRADES[trade?.slice(1) ?? '']?.[1] ?? ANY_TRADE
  const { answer } = findByTitle(useCase, knowledge) ?? search(useCase, knowledge)?.passage ?? {}
  const start = typeof answer === 'object' ? answer : undefined
  const own = knowledge.topics.find(
    ({ kind, page = '' }) => kind === 'page' && readTerms(page).some(({ id }) => id === trade),
  )
  const sentences = [
    start && `For a business like yours, I’d start here. ${start.say}`,
    own && `Our “${own.page}” page has more. ${asSentence(own.text || own.title)}`,
  ].filter(Boolean)
  return sentences.length > 0 ? { ...start, say: sentences.join(' ') } : undefined
}
