/** The least content that makes a site: every required field, and nothing else. */
import { evaluate, parse } from 'groq-js'

export type Stored = { _id: string; _type: string } & Record<string, unknown>

export const reference = (_ref: string) => ({ _type: 'reference', _ref })

export const shift = (opens: string, closes: string) => ({
  _type: 'shift',
  _key: `${opens}-${closes}`.replace(/\W/g, ''),
  opens,
  closes,
})

/** With `href`, the whole text is a link. */
export const paragraph = (text: string, href?: string) => ({
  _type: 'block',
  _key: 'block',
  style: 'normal',
  markDefs: href ? [{ _type: 'link', _key: 'link', href }] : [],
  children: [{ _type: 'span', _key: 'span', text, marks: href ? ['link'] : [] }],
})

export const section = (_key: string, body = [paragraph('Words.')]) => ({
  _type: 'legalSection',
  _key,
  title: _key,
  body,
})

const intro = { _type: 'sectionIntro', title: 'Heading' }
const legal = { _type: 'legal', title: 'Legal', lastUpdated: '2024-12-13' }

export const leastContent = {
  settings: {
    _id: 'settings',
    _type: 'settings',
    companyName: 'Acme',
    email: 'hello@example.com',
    phone: '214.555.0100',
    location: { city: 'Dallas', region: 'Texas', country: 'USA' },
    hours: { _type: 'hours', timeZone: 'America/Chicago' },
    bookingLabel: 'Book',
  },
  home: {
    _id: 'home',
    _type: 'home',
    hero: { headline: 'Headline', roiLabel: 'Calculate' },
    services: intro,
    useCases: intro,
    solutions: intro,
    whyChoose: intro,
    roi: intro,
    contact: intro,
  },
  booking: { _id: 'booking', _type: 'booking', title: 'Book a call' },
  mati: { _id: 'mati', _type: 'mati', greeting: 'Hello', instructions: 'Be brief' },
  privacy: { ...legal, _id: 'legal-privacy', sections: [section('first')] },
  terms: { ...legal, _id: 'legal-terms', sections: [section('first')] },
}

export const pageAt = (slug: string, sections: object[] = [], fields = {}) => ({
  _id: `page-${slug.replace(/\W/g, '-')}`,
  _type: 'page',
  title: `Page ${slug}`,
  slug: { _type: 'slug', current: slug },
  sections: sections.map((section, index) => ({ _key: `s${index}`, ...section })),
  ...fields,
})

export const articleAt = (slug: string, publishedAt: string, fields = {}) => ({
  _id: `article-${slug}`,
  _type: 'article',
  title: `Article ${slug}`,
  slug: { _type: 'slug', current: slug },
  publishedAt,
  ...fields,
})

/** What a page's first section of this type shows. */
export const sectionData = (page, type: string) =>
  page.sections.find((each) => each.type === type)?.data

export async function runQuery(dataset: unknown[], query: string, params = {}) {
  return (await evaluate(parse(query, { params }), { dataset, params })).get()
}
