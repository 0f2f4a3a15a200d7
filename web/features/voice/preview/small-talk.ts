/** Answers about the company and the page as a whole, which no single passage holds. */
import type { SectionId } from '@/domain/home-sections'
import type { Knowledge } from '@/domain/mati/knowledge'
import { callVariables } from '@/domain/mati/call-variables'
import { listOf } from './passages'
import type { Turn } from './turn'

type Answer = (knowledge: Knowledge, now: Date) => Turn

function showing(section: SectionId, say: string): Turn {
  return { say, tool: { name: 'show_section', args: { section } } }
}

const listing =
  (section: SectionId, lead: string): Answer =>
  ({ topics }) => {
    const titles = topics.filter((topic) => topic.section === section).map(({ title }) => title)
    return showing(section, titles.length > 0 ? `${lead} ${listOf(titles)}.` : 'Here it is.')
  }

const ANSWERS: [asked: RegExp, answer: Answer][] = [
  [
    /\b((your|opening|business|office|what) hours|^hours|(are|do) you (guys )?(open|closed?)|when .*\b(open|close))\b/,
    (knowledge, now) => {
      const { openStatus, hours } = callVariables(knowledge, now)
      return { say: `Our hours: ${hours}. Right now: ${openStatus}.` }
    },
  ],
  [
    /\b(your (phone|number|e-?mail|contact)|(contact|reach|call|phone|e-?mail) (you|the team)|get in touch|contact (details|info\w*|section|page)|^contact$|^phone number$)\b/,
    ({ phone, email }) => ({ say: `You can call the team on ${phone}, or write to ${email}.` }),
  ],
  [
    /\b(where are you|located|your (location|address|office)|you (based|local))\b/,
    ({ company, location }) => ({ say: `${company} is in ${location}.` }),
  ],
  [
    /\b((who|what) are you\b|your name|what is this|how (does|do) (this|you) work|^help$)/,
    ({ company }) => ({
      say: `I’m a scripted preview of Mati, the AI voice agent from ${company}. I answer from this site’s own pages, work the calculator and help you book a call.`,
    }),
  ],
  [
    /\b(why (should|would|choose|you|use|pick)|makes you (different|better)|(different|better) (from|than)|competitors?)\b/,
    listing('why-choose', 'It comes down to'),
  ],
  [
    /\b(use[- ]cases?|examples?|what (else )?can (it|an? \w+( \w+)?|the \w+) do)\b/,
    () => showing('use-cases', 'Here are the use cases. Ask me about any of them.'),
  ],
  [/\b(solutions|enterprise)$/, listing('solutions', 'For larger projects we offer')],
  [
    /\b(services|what (do|can|does) (you|your company|this company)( guys)? (do|offer|sell|make|build)|about (you|your company|the company)$|how (does it work|can you help))/,
    listing('services', 'We offer'),
  ],
  [/\b(to the top|home ?page)\b/, () => showing('hero', 'Here is the top of the page.')],
  [
    /^(hi|hello|hey|howdy|good \w+)( there| mati)?$|\b(how are you|hear me)\b/,
    () => ({ say: 'Hello! Good to meet you.' }),
  ],
  [
    /^(ok |okay |great |cool )?(thanks|thank you|cheers)\b.{0,12}$/,
    () => ({ say: 'You’re welcome.' }),
  ],
]

export function smallTalk(text: string, knowledge: Knowledge, now: Date): Turn | undefined {
  return ANSWERS.find(([asked]) => asked.test(text))?.[1](knowledge, now)
}
