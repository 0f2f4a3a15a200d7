/** Finds the passage that answers a question, or nothing, with a MiniSearch index of the site. */
import MiniSearch from 'minisearch'
import type { Knowledge } from '@/domain/mati/knowledge'
import { scoreMatch, type Entry, type Match } from './score-match'
import { isProse, passagesOf, type Passage } from './passages'
import { isClearSubject, WEIGHTS, weighQuestion, type Weighted } from './question'
import { rewordings } from './rewordings'
import { createSpeller } from './spelling'
import { isGrouped, isSpecific, readTerms, type Term } from './terms'
import { splitWords, stem } from './words'

/** The most that MiniSearch's own ranking adds to a match's score. */
const RANK_WEIGHT = 0.15
/** With this score, the question as it was put needs no rewording. */
const CONVINCING_SCORE = 1.85
const CLEARLY_BETTER = 0.2
const FEW_PASSAGES = 4

interface Index {
  entries: Entry[]
  terms: MiniSearch
  byTitle: Map<string, Passage>
  /** The terms that the site has something to say about. A passing word in prose is not one. */
  known: Set<string>
  respell: (word: string) => string
}

const indexes = new WeakMap<Knowledge, Index>()
const exactKey = (title: string) => splitWords(title).join(' ')
/** "A voice agent" names the card "AI Voice Agents". */
const looseKey = (title: string) =>
  splitWords(title)
    .filter((word) => !/^(an?|the|ai)$/.test(word))
    .map(stem)
    .join('-')
const idsOf = (terms: Term[]) => terms.flatMap(({ id, stems }) => [...new Set([id, ...stems])])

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
    const trades = page.filter(({ kind }) => kind === 'trade')
    // Not every FAQ entry on a page called “Pricing” is about price.
    const text = [...readTerms(passage.text), ...(passage.question ? trades : page)]
    terms.add({ id, title: idsOf(title).join(' '), text: idsOf(text).join(' ') })
    for (const term of idsOf(isProse(passage) ? title : [...title, ...text])) known.add(term)
    const about = [...title, ...trades].map((term) => {
      const narrows = term.kind === 'trade' || term.kind === 'example'
      return { ...term, weight: WEIGHTS[narrows ? 'subject' : term.kind] }
    })
    return { passage, about }
  })
  const titled = passages.filter(({ kind, title }) => kind !== 'summary' || title.includes(' '))
  const byTitle = new Map(
    [looseKey, exactKey].flatMap((key) =>
      titled.toReversed().map((each) => [key(each.title), each]),
    ),
  )
  const respell = createSpeller(passages.map(({ title, text }) => `${title} ${text}`))
  const index = { entries, terms, byTitle, known, respell }
  indexes.set(knowledge, index)
  return index
}

/** The passage whose title or question this is, word for word, or that "what is X?" names. */
export function findByTitle(asked: string, knowledge: Knowledge): Passage | undefined {
  const title = asked.replace(
    /^(tell me (more )?about|what(['’]?s| is| are)|show me|explain) /i,
    '',
  )
  const { byTitle } = indexOf(knowledge)
  const keys = [exactKey(asked), exactKey(title), looseKey(title)].filter(Boolean)
  return keys.map((key) => byTitle.get(key)).find(Boolean)
}

export function correctSpelling(said: string, knowledge: Knowledge): string {
  return said.replace(/[\p{L}'’]+/gu, indexOf(knowledge).respell)
}

export function search(asked: string, knowledge: Knowledge): Match | undefined {
  const index = indexOf(knowledge)
  const matchFor = (question: string) => {
    const readings = weighQuestion(question, index.known)
    const matches = readings.flatMap((terms) => bestMatch(terms, index) ?? [])
    const fitting = matches.filter(({ isAboutIt }) => isAboutIt)
    return fitting.find(({ isForOthers }) => !isForOthers) ?? fitting[0] ?? matches[0]
  }

  let best = matchFor(asked)
  if (best && best.score >= CONVINCING_SCORE) return best
  const named = readTerms(asked).filter(isClearSubject)
  for (const { question, meaning } of rewordings(asked)) {
    // A guess at the subject never overrules one that the visitor named.
    const kept = idsOf(readTerms(question))
    if (named.some(({ id }) => !kept.includes(id))) continue
    const match = matchFor(question)
    const meant = idsOf(readTerms(meaning).filter(isSpecific))
    if (!match?.found.some(({ id }) => meant.includes(id)) || match.partial) continue
    if (!best || match.score > best.score + CLEARLY_BETTER) best = match
  }
  return best
}

function bestMatch(terms: Weighted[], index: Index): Match | undefined {
  const asked = terms.map((term) => {
    const isPlain = term.kind === 'word' && !isGrouped(term)
    return { ...term, isWidespread: isPlain && index.terms.search(term.id).length > FEW_PASSAGES }
  })
  const results = index.terms.search(idsOf(asked).join(' '))
  const topScore = results[0]?.score ?? 1
  return results
    .flatMap((result) => {
      const entry = index.entries[result.id as number]
      const match = entry && scoreMatch(entry, new Map(Object.entries(result.match)), asked)
      return match ? { ...match, score: match.score + (RANK_WEIGHT * result.score) / topScore } : []
    })
    .sort((a, b) => b.score - a.score)[0]
}
