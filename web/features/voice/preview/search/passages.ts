/** Published content and the facts that code holds, as things that the preview can find and say. */
import type { Knowledge, Tab, Topic } from '@/domain/mati/knowledge'
import type { Turn } from '../turn'
import { FACTS, type Fact } from './facts'

export interface Passage {
  kind: 'fact' | 'question' | 'card' | 'summary' | 'article' | 'legal'
  /** What it is about. */
  title: string
  text: string
  /** The title of its page, unless that is the home page. */
  page?: string
  /** The reply, or the fact from which one is worked out. */
  answer: Turn | Fact
  /** The whole question that an editor's answer replies to. Its "Yes" means nothing without it. */
  question?: string
  /** It is prose that goes on from the passage before it. */
  continues?: boolean
}

export const isProse = ({ kind }: Passage): boolean => kind === 'article' || kind === 'legal'

export const listOf = (items: string[]): string => new Intl.ListFormat('en-US').format(items)

export function passagesOf({ answers, tabs, topics }: Knowledge): Passage[] {
  const placeOf = ({ path, anchor }: Topic) => `${path}#${anchor}`
  const sections = new Map<string, Topic[]>()
  for (const topic of topics) {
    sections.set(placeOf(topic), [...(sections.get(placeOf(topic)) ?? []), topic])
  }
  return [
    ...FACTS.flatMap(({ fact, titles, text }) =>
      titles.map((title): Passage => ({ kind: 'fact', title, text, answer: fact })),
    ),
    ...answers.flatMap(({ question, answer }) => fromQuestion(question, answer)),
    ...tabs.map(fromTab),
    ...topics.flatMap((topic) => {
      const section = sections.get(placeOf(topic)) ?? []
      const items = topic.isHeading && !topic.tab ? section.filter((each) => each !== topic) : []
      // A heading with no words of its own is answered by the steps or cards under it.
      const text = topic.text || items.map(({ title }) => asSentence(title)).join(' ')
      return text || !topic.isHeading ? fromTopic({ ...topic, text }, section[0] !== topic) : []
    }),
  ]
}

/** An editor's entry may hold several questions, and any one of them finds it. */
function fromQuestion(question: string, answer: string, page?: string): Passage[] {
  const titles = new Set([
    question,
    ...question.split(/(?<=\?) |,? (?:and|or) (?=(?:how|wh\w+|can|do|does|is)\b)/),
  ])
  const text = `${question} ${answer}`
  const turn = { say: asSentence(answer) }
  return [...titles].map((title) => ({
    kind: 'question',
    title,
    text,
    page,
    question,
    answer: turn,
  }))
}

function fromTab({ slug, title, description = '', contents }: Tab): Passage {
  const examples = contents.length > 0 ? `That includes ${listOf(contents.slice(0, 3))}.` : ''
  const say = introduce(title, `${description} ${examples}`.trim())
  const tool = { name: 'show_use_cases', args: { tab: slug } } as const
  return { kind: 'card', title, text: description, answer: { say, tool } }
}

function fromTopic(topic: Topic, continues: boolean): Passage[] {
  const { title, text, page, kind, isQuestion } = topic
  if (isQuestion) return fromQuestion(title, text, page)
  const say = introduce(title, text)
  if (kind === 'legal')
    return [{ kind, title, text, continues, answer: { say: `From our ${page}. ${say}` } }]
  const tool = toolThatShows(topic)
  if (kind !== 'article') {
    return [
      {
        kind: title === page || topic.isHeading ? 'summary' : 'card',
        title,
        text,
        page,
        answer: { say, tool },
      },
    ]
  }
  const source = title === page ? 'We have an article on that.' : `From our article “${page}”.`
  return [{ kind, title, text, continues, answer: { say: `${source} ${say}`, tool } }]
}

/** Another page opens only when the visitor asked about that page as a whole. */
function toolThatShows({ tab, anchor, title, page, path }: Topic): Turn['tool'] {
  if (tab && !page) return { name: 'show_use_cases', args: { tab } }
  if (anchor && !page) return { name: 'show_section', args: { section: anchor } }
  return title === page ? { name: 'show_page', args: { path } } : undefined
}

function introduce(title: string, text: string): string {
  if (!text) return asSentence(title)
  return asSentence(title ? `${title}${/[.?!]$/.test(title) ? '' : ':'} ${text}` : text)
}

export const asSentence = (text: string): string => (/[.?!]["”)]?$/.test(text) ? text : `${text}.`)
