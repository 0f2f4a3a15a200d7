/** What Mati knows, drawn from published content, for the browser and for `npm run assistant`. */
import type { Card, ContentReader, UseCaseGroup } from '../content'
import type { Hours } from '../hours/types'
import type { MatiScript } from './script'
import type { SectionId } from '../home-sections'

/** Something that the home page says, and where it says it. */
export interface Topic {
  title: string
  text: string
  section: SectionId
  /** The slug of the use-case tab or sub-tab that shows it. */
  tab?: string
}

export interface Tab {
  slug: string
  title: string
  description?: string
  /** The titles of its sub-tabs or cards. */
  contents: string[]
}

export interface Knowledge extends Omit<MatiScript, 'instructions'> {
  company: string
  email: string
  phone: string
  location: string
  hours: Hours
  tabs: Tab[]
  topics: Topic[]
}

/** The public half of the Vapi settings. */
export interface VapiAccess {
  publicKey: string
  apiUrl: string
  assistantId?: string
  squadId?: string
}

export interface Briefing extends Knowledge {
  vapi?: VapiAccess
}

export async function readKnowledge(content: ContentReader): Promise<Knowledge> {
  const [settings, home, { greeting, answers, scenarios }] = await Promise.all([
    content.settings(),
    content.home(),
    content.mati(),
  ])
  const groups = home.useCases.tabs.flatMap((tab) => [tab, ...tab.subTabs])
  return {
    company: settings.companyName,
    email: settings.email,
    phone: settings.phone.display,
    location: `${settings.location.city}, ${settings.location.region}`,
    hours: settings.hours,
    greeting,
    answers,
    scenarios,
    tabs: groups.map(toTab),
    topics: [
      ...toTopics(home.services.items, 'services'),
      ...groups.flatMap(({ cards, slug }) => toTopics(cards, 'use-cases', slug)),
      ...toTopics(home.solutions.items, 'solutions'),
      ...toTopics(home.whyChoose.items, 'why-choose'),
      ...home.hero.ticker.map(({ value, label }): Topic => {
        return { title: label, text: `${value}.`, section: 'hero' }
      }),
    ],
  }
}

function toTab(group: UseCaseGroup & { subTabs?: UseCaseGroup[] }): Tab {
  const { slug, title, description, cards, subTabs = [] } = group
  return { slug, title, description, contents: [...subTabs, ...cards].map((item) => item.title) }
}

function toTopics(cards: Card[], section: SectionId, tab?: string): Topic[] {
  return cards.map(({ title, description = '' }) => ({ title, text: description, section, tab }))
}
