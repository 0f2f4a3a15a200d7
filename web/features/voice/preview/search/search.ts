/**
 * Finds the passage that answers a question, or nothing. MiniSearch lists the passages that share
 * a term with the question. One of them is an answer only if it accounts for most of the question's
 * weight, and is about it rather than mentioning it in passing.
 */
import MiniSearch, { type SearchResult } from 'minisearch'
import type { Knowledge } from '@/domain/mati/knowledge'
import { passagesOf, type Passage } from './passages'
import { totalWeight, WEIGHTS, weighQuestion, type Weighted } from './question'
import { rewordings } from './rewordings'
import { createSpeller } from './spelling'
import { isSpecific, readTerms, type Term } from './terms'
import { splitWords } from './words'

/** The share of a question's weight that a passage needs, by where its terms were found. */
const MIN_COVERAGE = {
  wholeQuestion: 0.35,
  inTitle: 0.55,
  inNarrowerTitle: 0.6,
  inText: 0.75,
  inProse: 0.85,
}

const PARTIAL_BELOW = 0.68

/** Between equal matches, what was written as an answer comes before prose. */
const PREFERENCE = {
  fact: 0.25,
  question: 0.15,
  card: 0.05,
  summary: -0.2,
  legal: -0.7,
  article: -0.7,
}

/** For a passage meant for a trade that the visitor did not name, or from the middle of a section. */
const SETBACK = 0.2

/** A score is the share found, up to 0.8 for the title, 0.15 for MiniSearch's rank, and `PREFERENCE`. */
const CONVINCING_SCORE = 1.85
const CLEARLY_BETTER = 0.2

interface Entry {
  passage: Passage
  /** The terms of its title, and the trade that its page is for. */
  about: Weighted[]
}

interface Index {
  entries: Entry[]
  terms: MiniSearch
  byTitle: Map<string, Passage>
  /** The terms that the site has something to say about. A passing word in prose is not one. */
  known: Set<string>
  respell: (word: string) => string
}

export interface Match {
  passage: Passage
  /** The passage leaves out part of what was asked. */
  partial: boolean
  /** Its title, and not only its text, has what was asked. */
  isAboutIt: boolean
  score: number
}

const indexes = new WeakMap<Knowledge, Index>()
const titleKey = (title: string) => splitWords(title).join(' ')
const idsOf = (terms: Term[]) => terms.flatMap(({ id, stems }) => [...new Set([id, ...stems])])
const isProse = ({ kind }: Passage) => kind === 'article' || kind === 'legal'

function indexOf(knowledge: Knowledge): Index {
  const built = indexes.get(knowledge)
  if (built) return built

  const terms = new MiniSearch({
    fields: ['title', 'text'],
    tokenize: (text) => text.split(' '),
    processTerm: (term) => term,
    searchOptions: { boost: { title: 3 } },
  })
  const passages = passagesOf(knowledge)
  const known = new Set<string>()
  const entries = passages.map((passage, id) => {
    const [title, page] = [readTerms(passage.title), readTerms(passage.page ?? '')]
    const text = [...readTerms(passage.text), ...page]
    terms.add({ id, title: idsOf(title).join(' '), text: idsOf(text).join(' ') })
    for (const term of idsOf(isProse(passage) ? title : [...title, ...text])) known.add(term)
    const about = [...title, ...page.filter(({ kind }) => kind === 'trade')].map((term) => {
      const narrows = term.kind === 'trade' || term.kind === 'example'
      return { ...term, weight: WEIGHTS[narrows ? 'subject' : term.kind] }
    })
    return { passage, about }
  })
  const byTitle = new Map(
    passages
      .filter(({ kind }) => kind !== 'summary')
      .toReversed()
      .map((each) => [titleKey(each.title), each]),
  )
  const respell = createSpeller(passages.map(({ title, text }) => `${title} ${text}`))
  const index = { entries, terms, byTitle, known, respell }
  indexes.set(knowledge, index)
  return index
}

/** The passage whose title or question this is, word for word. */
export function findByTitle(asked: string, knowledge: Knowledge): Passage | undefined {
  const title = titleKey(asked).replace(/^(tell me (more )?about|what is|whats|show me) /, '')
  const { byTitle } = indexOf(knowledge)
  return title ? (byTitle.get(titleKey(asked)) ?? byTitle.get(title)) : undefined
}

export function correctSpelling(said: string, knowledge: Knowledge): string {
  return said.replace(/[\p{L}'’]+/gu, indexOf(knowledge).respell)
}

export function search(asked: string, knowledge: Knowledge): Match | undefined {
  const index = indexOf(knowledge)
  const matchFor = (question: string) => {
    const readings = weighQuestion(question, index.known)
    const matches = readings.flatMap((terms) => bestMatch(terms, index) ?? [])
    return matches.find(({ passage, isAboutIt }) => isAboutIt && !isProse(passage)) ?? matches[0]
  }

  const literal = matchFor(asked)
  if (literal && literal.score >= CONVINCING_SCORE) return literal
  const reworded = rewordings(asked).flatMap((question) => matchFor(question) ?? [])
  const plain = reworded.filter(({ passage }) => passage.kind !== 'article')
  // The earlier of two rules is the narrower, so it wins unless the later fits clearly better.
  return plain.reduce<Match | undefined>(
    (best, match) => (best && best.score + CLEARLY_BETTER > match.score ? best : match),
    literal,
  )
}

function bestMatch(asked: Weighted[], index: Index): Match | undefined {
  const results = index.terms.search(idsOf(asked).join(' '))
  const topScore = results[0]?.score ?? 1
  return results
    .flatMap((result) => {
      const entry = index.entries[result.id as number]
      const match = entry && judge(entry, result, asked)
      return match ? { ...match, score: match.score + (0.15 * result.score) / topScore } : []
    })
    .sort((a, b) => b.score - a.score)[0]
}

function judge({ passage, about }: Entry, result: SearchResult, asked: Weighted[]) {
  const fields = new Map(Object.entries(result.match))
  const found = asked.filter(({ id }) => fields.has(id))
  const inTitle = found.filter(({ id }) => fields.get(id)?.includes('title'))
  const [coverage, titleCoverage] = [
    totalWeight(found) / totalWeight(asked),
    totalWeight(inTitle) / totalWeight(asked),
  ]
  // A title that says more than was asked is about something narrower.
  const titleAsked =
    totalWeight(about.filter(({ id }) => fields.has(id))) / (totalWeight(about) || 1)

  const specific = found.filter(isSpecific)
  const isAboutIt = inTitle.some(isSpecific)
  const hasSubject = specific.some(({ kind }) => kind === 'subject')
  let answers: boolean
  if (specific.length === 0) {
    // Everyday words or a trade alone find only a title that says the same.
    const isEnough = inTitle.length > 1 || inTitle.some(({ kind }) => kind === 'trade')
    answers = !isProse(passage) && isEnough && Math.min(titleCoverage, titleAsked) > 0.7
  } else if (isProse(passage)) {
    // Articles and legal texts touch on everything, so a word or two in common is chance.
    const grouped = specific.filter(({ id }) => id.startsWith('#'))
    const isEnough = specific.length > 2 || (hasSubject && grouped.length > 1)
    answers =
      isAboutIt && titleAsked >= 0.5
        ? coverage >= MIN_COVERAGE[hasSubject ? 'inNarrowerTitle' : 'inText']
        : (isEnough || (isAboutIt && specific.length > 1)) && coverage >= MIN_COVERAGE.inProse
  } else {
    const isClose = isAboutIt || (hasSubject && passage.kind === 'question')
    const where = !isClose ? 'inText' : titleAsked < 0.6 ? 'inNarrowerTitle' : 'inTitle'
    // Whoever says all of an FAQ's question may add words of their own, but not a second topic.
    const saysItsQuestion =
      passage.kind === 'question' &&
      titleAsked > 0.65 &&
      inTitle.some(({ kind }) => kind === 'word') &&
      asked.every((term) => !term.id.startsWith('#') || !isSpecific(term) || found.includes(term))
    answers = coverage >= MIN_COVERAGE[saysItsQuestion ? 'wholeQuestion' : where]
  }
  if (!answers) return undefined

  const isForOthers = about.some(({ id, kind }) => kind === 'trade' && !fields.has(id))
  const preference = PREFERENCE[passage.kind] - (isForOthers || passage.continues ? SETBACK : 0)
  const score = coverage + 0.4 * titleCoverage + 0.4 * titleAsked + preference
  return { passage, score, isAboutIt, partial: coverage < PARTIAL_BELOW }
}
