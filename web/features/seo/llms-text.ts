import type { Card, ContentReader, UseCaseGroup } from '@/domain/content'
import { describeHours } from '@/domain/hours/describe-hours'
import { listedPages } from './listed-pages'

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
export async function llmsText(content: ContentReader, siteUrl: string): Promise<string> {
  const [settings, home, pages, services, solutions, tabs] = await Promise.all([
    content.settings(),
    content.home(),
    listedPages(content),
    content.services(),
    content.solutions(),
    content.useCaseTabs(),
  ])
  const calculator = home.sections
    .filter(({ id }) => id === 'roi-calculator')
    .map(({ id }) => ({ title: 'ROI calculator', path: `/#${id}` }))
  const summary = home.seo.description ?? settings.tagline
  const useCases = (group: UseCaseGroup, parent?: UseCaseGroup): string[] =>
    cards(`Use cases: ${parent ? `${parent.title}, ` : ''}${group.title}`, group.cards)

  const blocks = [
    `# ${oneLine(settings.companyName)}`,
    ...(summary ? [`> ${oneLine(summary)}`] : []),
    ...section(
      'Pages',
      [...pages, ...calculator].map(
        ({ title, path }) => `[${title.replace(/[[\]\\]/g, '\\$&')}](${siteUrl}${path})`,
      ),
    ),
    ...section('Contact', [
      `Email: ${settings.email}`,
      `Phone: ${settings.phone.display}`,
      `Location: ${settings.location.city}, ${settings.location.region}`,
      ...describeHours(settings.hours).map(({ days, times }) => `${days}: ${times}`),
    ]),
    ...cards('Services', services),
    ...cards('Solutions', solutions),
    ...tabs.flatMap((tab) => [
      ...useCases(tab),
      ...tab.subTabs.flatMap((subTab) => useCases(subTab, tab)),
    ]),
  ]
  return `${blocks.join('\n\n')}\n`
}
