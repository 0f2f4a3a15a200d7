/** Decides how much each term of a question matters, and which parts are only background. */
import { isQuestion } from '../intents'
import { isSpecific, readTerms, type Term } from './terms'

export type Weighted = Term & { weight: number }

export const WEIGHTS = { subject: 3, word: 1.5, trade: 0.6, example: 0.6, general: 0.2 }

/** A term that the site never uses is probably the very thing that it does not cover. */
const UNKNOWN_WEIGHTS = { subject: 5, noun: 3, other: 2 }

/** "We’re a small team" before a question is background to it, and so is "if it breaks" after it. */
const BACKGROUND_SHARE = 0.3

/** However long a question rambles, its everyday words weigh no more than this many. */
const MOST_EVERYDAY_WORDS = 2

/** Whatever a visitor wants connected is their software, so its name need not be on the site. */
const TAKES_ANY_NAME = new Set(['#integration', '#language', '#industry', '#accent'])

const CLAUSE_BREAK =
  /[.?!;:,]+\s+|\s+[-–—]+\s+|\s(?:and|but|so|or|also)\s(?=(?:how|what|where|when|can|do|does|is|are|will|would)\s)|\s(?=(?:if|because|since|while|unless|in case|so that)\s)/i

/** The readings to try in turn: all that was said, then each of its questions alone. */
export function weighQuestion(asked: string, known: Set<string>): Weighted[][] {
  const clauses = asked
    .split(CLAUSE_BREAK)
    .map((clause) => ({ asks: isQuestion(clause), terms: weigh(readTerms(clause), known) }))
  const questions = clauses.filter(({ asks, terms }) => asks && terms.some(isSpecific))
  const subjects = clauses.filter(({ terms }) => terms.some(({ kind }) => kind === 'subject'))
  const main = [questions, subjects, clauses].find((some) => some.length > 0) ?? []
  const whole = clauses.flatMap((clause) => {
    const share = main.includes(clause) ? 1 : BACKGROUND_SHARE
    return clause.terms.map((term) => ({ ...term, weight: term.weight * share }))
  })
  return [whole, ...main.filter(() => main !== clauses).map(({ terms }) => terms)].map(distinct)
}

function weigh(terms: Term[], known: Set<string>): Weighted[] {
  const takesAnyName = terms.some(({ id }) => TAKES_ANY_NAME.has(id))
  return terms.map((term) => {
    if (known.has(term.id) || !isSpecific(term)) return { ...term, weight: WEIGHTS[term.kind] }
    if (term.kind === 'subject') return { ...term, weight: UNKNOWN_WEIGHTS.subject }
    if (takesAnyName) return { ...term, weight: WEIGHTS.example }
    return { ...term, weight: UNKNOWN_WEIGHTS[term.isNoun ? 'noun' : 'other'] }
  })
}

function distinct(terms: Weighted[]): Weighted[] {
  const lightestFirst = terms.toSorted((a, b) => a.weight - b.weight)
  const once = [...new Map(lightestFirst.map((term) => [term.id, term])).values()]
  const everyday = once.filter(({ kind }) => kind === 'general').length
  const share = Math.min(1, MOST_EVERYDAY_WORDS / everyday)
  return once.map((term) => (term.kind === 'general' ? { ...term, weight: term.weight * share } : term))
}
