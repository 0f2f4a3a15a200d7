/** The site's own view of its content. Features see these shapes and never Sanity's. */
import type { PortableTextBlock } from '@portabletext/react'

import type { Hours } from './hours/types'
import type { MatiScript } from './mati/script'
import type { Phone } from './parse/phone'
import type { Wording } from './wording'

/** An image served by this site, as WebP and in the format it was uploaded in. */
export interface Picture {
  alt: string
  width: number
  height: number
  src: string
  srcSet: string
  webpSrcSet: string
}

export interface Contact {
  email: string
  phone: Phone
}

export interface Settings extends Contact {
  companyName: string
  legalName: string
  tagline?: string
  /** The mailbox that announces changed terms. */
  notificationsEmail: string
  location: { city: string; region: string; country: string }
  hours: Hours
  bookingUrl?: string
  bookingLabel: string
  wording: Wording
  logo?: Picture
  shareImage?: Picture
}

export interface Seo {
  title: string
  description?: string
}

export interface SectionIntro {
  eyebrow?: string
  title: string
  lead?: string
}

/** A figure with its meaning, such as "80%" and "lower operating cost". */
export interface Claim {
  value: string
  label: string
}

export interface Hero {
  /** The first word of the headline, in turn. */
  rotatingWords: string[]
  /** The rest of the headline. */
  headline: string
  lead?: string
  roiLabel: string
  claims: Claim[]
  ticker: Claim[]
}

export interface Line {
  speaker: 'customer' | 'agent'
  text: string
}

export interface Slide {
  /** What the miniature's address bar shows. */
  address?: string
  picture: Picture
}

export type Miniature =
  | { kind: 'call'; lines: Line[]; outcome?: string }
  | { kind: 'chat'; lines: Line[]; placeholder?: string }
  | { kind: 'pipeline'; stages: { name: string; deals: string[] }[]; movingDeal?: string }
  | { kind: 'slideshow'; slides: Slide[] }

export interface Card {
  id: string
  title: string
  description?: string
}

export interface Service extends Card {
  miniature?: Miniature
}

export interface Solution extends Card {
  deliverables: string[]
}

export interface UseCaseGroup {
  /** Unique among all tabs and sub-tabs. */
  slug: string
  title: string
  description?: string
  cards: Card[]
}

/** A tab holds either sub-tabs or cards of its own. */
export interface UseCaseTab extends UseCaseGroup {
  subTabs: UseCaseGroup[]
}

export interface HomePage {
  seo: Seo
  hero: Hero
  services: SectionIntro & { items: Service[] }
  useCases: SectionIntro & { tabs: UseCaseTab[] }
  solutions: SectionIntro & { items: Solution[] }
  whyChoose: SectionIntro & { items: Card[] }
  roi: SectionIntro
  contact: SectionIntro
}

export interface BookingPage extends SectionIntro {
  seo: Seo
  /** What the free 30 minutes are for. */
  agenda: Card[]
}

/** Portable Text whose contact placeholders are filled in and whose links are safe. */
export type RichText = PortableTextBlock[]

export interface LegalSection {
  /** Stays the same when the section is renamed or moved. */
  anchor: string
  number: number
  title: string
  listInContents: boolean
  body: RichText
}

export interface LegalDocument {
  seo: Seo
  title: string
  /** YYYY-MM-DD */
  lastUpdated: string
  summary?: RichText
  sections: LegalSection[]
}

export type LegalName = 'privacy' | 'terms'

/** One thing that a page says. */
export interface Passage {
  /** A card's title, a heading, or an FAQ's question. */
  title: string
  text: string
  /** The id of the section that shows it, for a link to `path#anchor`. */
  anchor?: string
  /** The slug of the use-case tab or sub-tab that shows it. */
  tab?: string
  isQuestion?: boolean
}

/** A page's words without its layout, for Mati. */
export interface PageText {
  path: string
  kind: 'home' | 'page' | 'article'
  title: string
  description?: string
  passages: Passage[]
}

export interface ContentReader {
  /** Home first, then the editors' pages, then articles. None that is hidden from search. */
  pageTexts: () => Promise<PageText[]>
  useCaseTabs: () => Promise<UseCaseTab[]>
  settings: () => Promise<Settings>
  home: () => Promise<HomePage>
  booking: () => Promise<BookingPage>
  legal: (name: LegalName) => Promise<LegalDocument>
  mati: () => Promise<MatiScript>
}
