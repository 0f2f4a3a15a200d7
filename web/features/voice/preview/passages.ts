/** Published content, cut into things that the preview can say and show. */
import type { Knowledge, Tab, Topic } from '@/domain/mati/knowledge'
import type { Turn } from './turn'
import { keywords } from './vocabulary'

export interface Passage {
  /** In lower case. */
  title: string
  titleWords: string[]
  /** The keywords of the title and the text together. */
  words: string[]
  turn: Turn
  /** The question that an editor's answer replies to. Its "Yes" means nothing without it. */
  question?: string
}

export const listOf = (items: string[]): string => new Intl.ListFormat('en-US').format(items)

export function passagesOf({ answers, tabs, topics }: Knowledge): Passage[] {
  return [
    ...answers.flatMap(fromAnswer),
    ...tabs.map(fromTab),
    ...topics.filter(({ section }) => section).map(fromTopic),
  ]
}

function passage(title: string, text: string, turn: Turn): Passage {
  const words = keywords(`${title} ${text}`)
  return { title: title.trim().toLowerCase(), titleWords: keywords(title), words, turn }
}

/** An editor's entry may hold several questions, and any one of them names it. */
function fromAnswer({ question, answer }: Knowledge['answers'][number]): Passage[] {
  return question
    .split(/\?|, and | or /)
    .map((part) => ({ ...passage(part, `${question} ${answer}`, { say: answer }), question }))
}

function fromTab({ slug, title, description = '', contents }: Tab): Passage {
  const examples = contents.length > 0 ? `That includes ${listOf(contents.slice(0, 3))}.` : ''
  return passage(title, description, {
    say: introduce(title, `${description} ${examples}`.trim()),
    tool: { name: 'show_use_cases', args: { tab: slug } },
  })
}

function fromTopic({ title, text, section, tab }: Topic): Passage {
  return passage(title, text, {
    say: introduce(title, text),
    tool: tab
      ? { name: 'show_use_cases', args: { tab } }
      : { name: 'show_section', args: { section } },
  })
}

function introduce(title: string, text: string): string {
  return text ? `${title}: ${text}` : `${title} is on the page now.`
}
