import type { Card, HomePage, Settings, UseCaseGroup } from '@/domain/content'
import { describeHours } from '@/domain/hours/describe-hours'

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

function section(heading: string, items: string[]): string[] {
  if (items.length === 0) return []
  return [`## ${oneLine(heading)}`, items.map((item) => `- ${oneLine(item)}`).join('\n')]
}

function cards(heading: string, list: Card[]): string[] {
  return section(
    heading,
    list.map(({ title, description }) => (description ? `${title}: ${description}` : title)),
  )
}

/** The site in Markdown, for language models: https://llmstxt.org */
export function llmsText(settings: Settings, home: HomePage, siteUrl: string): string {
  const summary = home.seo.description ?? settings.tagline
  const useCases = (group: UseCaseGroup, parent?: UseCaseGroup): string[] =>
    cards(`Use cases: ${parent ? `${parent.title}, ` : ''}${group.title}`, group.cards)

  const blocks = [
    `# ${oneLine(settings.companyName)}`,
    ...(summary ? [`> ${oneLine(summary)}`] : []),
    ...section('Pages', [
      `[Home](${siteUrl}/)`,
      `[ROI calculator](${siteUrl}/#roi-calculator)`,
      `[Book a call](${siteUrl}/book-call)`,
      `[Privacy Notice](${siteUrl}/privacy)`,
      `[Terms of Service](${siteUrl}/terms)`,
    ]),
    ...section('Contact', [
      `Email: ${settings.email}`,
      `Phone: ${settings.phone.display}`,
      `Location: ${settings.location.city}, ${settings.location.region}`,
      ...describeHours(settings.hours).map(({ days, times }) => `${days}: ${times}`),
    ]),
    ...cards('Services', home.services.items),
    ...cards('Solutions', home.solutions.items),
    ...home.useCases.tabs.flatMap((tab) => [
      ...useCases(tab),
      ...tab.subTabs.flatMap((subTab) => useCases(subTab, tab)),
    ]),
  ]
  return `${blocks.join('\n\n')}\n`
}
