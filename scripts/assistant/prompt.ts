import type { Knowledge, Topic } from '@/domain/mati/knowledge'
import type { CallVariable } from '@/domain/mati/call-variables'

const variable = (name: CallVariable) => `{{${name}}}`

const CONTACT = [
  `Company: ${variable('companyName')}, in ${variable('location')}`,
  `Phone: ${variable('phone')}`,
  `Email: ${variable('email')}`,
  `Hours: ${variable('hours')}`,
  `Holidays and special hours: ${variable('specialHours')}`,
  `Right now: ${variable('openStatus')}`,
]

const RULES = [
  'The visitor is looking at the website. Use your tools to show what you are talking about.',
  'Never state, guess or work out a price, saving or payback yourself. Call calculate_roi, wait for the system message that starts "Calculator result", and repeat its figures exactly.',
  'Never take an email address by ear. Call open_email_bar; a system message tells you when it has been submitted.',
  'Some visitors type instead of speaking. Answer them aloud in the same way.',
  'If the answer is not below, say that you do not know and offer the consultation.',
]

/** Vapi reads a prompt as a template, so an editor's braces must not look like one of its tags. */
export function asPlainText(text: string): string {
  return text.replace(/\{(?=[{%])/g, '{ ')
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`## ${title}\n${lines.map((line) => `- ${line}`).join('\n')}`] : []
}

export function buildPrompt(instructions: string, { tabs, topics, answers }: Knowledge): string {
  const about = (matches: (topic: Topic) => boolean) =>
    topics.filter(matches).map(({ title, text }) => (text ? `${title}: ${text}` : title))

  const published = [
    ...section(
      'Services (section services)',
      about((topic) => topic.section === 'services'),
    ),
    ...tabs.flatMap(({ slug, title }) =>
      section(
        `Use cases: ${title} (tab ${slug})`,
        about((topic) => topic.tab === slug),
      ),
    ),
    ...section(
      'Solutions (section solutions)',
      about((topic) => topic.section === 'solutions'),
    ),
    ...section(
      'Why us (section why-choose)',
      about((topic) => topic.section === 'why-choose'),
    ),
    ...section(
      'Our claims',
      about((topic) => topic.section === 'hero'),
    ),
    ...section(
      'Common questions',
      answers.map(({ question, answer }) => `${question} ${answer}`),
    ),
  ]
  return [
    asPlainText(instructions),
    ...section('Rules', RULES),
    ...section('Contact', CONTACT),
    ...published.map(asPlainText),
  ].join('\n\n')
}
