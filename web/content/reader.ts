import type { QueryParams, SanityClient } from '@sanity/client'
import type { SanityConfig } from '@/config/env'
import { createSanityClient } from './client'
import { ContentError } from './content-error'
import { editMarks, withoutMarks } from './edit-marks'
import { toBookingPage } from './map/booking'
import { Fields } from './map/fields'
import { toHomePage } from './map/home'
import { toLegalDocument } from './map/legal'
import { toMatiScript } from './map/mati'
import { toSettings } from './map/settings'
import { LEGAL_IDS } from '@/domain/model'
import { bookingQuery, homeQuery, legalQuery, matiQuery, settingsQuery } from './queries'
import type { Card, ContentReader } from '@/domain/content'

function createReader(client: SanityClient, draft: boolean): ContentReader {
  async function fetch<const Query extends string>(query: Query, params: QueryParams = {}) {
    try {
      return await client.fetch(query, params)
    } catch (error) {
      // The client's error carries the request, token included, so only its message goes on.
      const { apiHost, projectId, dataset } = client.config()
      const cause = error instanceof Error ? error.message.split('\n')[0] : String(error)
      throw new ContentError(
        `Cannot read content from Sanity (${projectId}/${dataset} at ${apiHost}): ${cause}`,
      )
    }
  }

  async function settings() {
    const stored = await fetch(settingsQuery)
    // Twice, because its own texts may hold placeholders too.
    const details = withoutMarks(toSettings(Fields.of(stored, 'settings', { draft })))
    return toSettings(Fields.of(stored, 'settings', { draft, settings: details }))
  }

  // Any text may hold a placeholder, so every page is read together with Settings.
  async function read<const Query extends string>(query: Query, params?: QueryParams) {
    const [details, stored] = await Promise.all([settings(), fetch(query, params)])
    return { stored, reading: { draft, settings: withoutMarks(details) } }
  }

  async function home() {
    const { stored, reading } = await read(homeQuery)
    return toHomePage(stored, reading)
  }

  return {
    settings,
    home,
    useCaseTabs: async () => (await home()).useCases.tabs,
    async pageTexts() {
      const { seo, services, useCases, solutions, whyChoose, hero } = await home()
      const of = (cards: Card[], anchor: string, tab?: string) =>
        cards.map(({ title, description = '' }) => ({ title, text: description, anchor, tab }))
      const groups = useCases.tabs.flatMap((tab) => [tab, ...tab.subTabs])
      const passages = [
        ...of(services.items, 'services'),
        ...groups.flatMap(({ cards, slug }) => of(cards, 'use-cases', slug)),
        ...of(solutions.items, 'solutions'),
        ...of(whyChoose.items, 'why-choose'),
        ...hero.ticker.map(({ value, label }) => ({
          title: label,
          text: `${value}.`,
          anchor: 'hero',
        })),
      ]
      return [{ path: '/', kind: 'home', ...seo, passages }]
    },
    async booking() {
      const { stored, reading } = await read(bookingQuery)
      return toBookingPage(Fields.of(stored, 'booking', reading))
    },
    async legal(name) {
      const id = LEGAL_IDS[name]
      const { stored, reading } = await read(legalQuery, { id })
      return toLegalDocument(Fields.of(stored, id, reading), reading.settings)
    },
    async mati() {
      const { stored, reading } = await read(matiQuery)
      return toMatiScript(
        Fields.of(stored.mati, 'mati', reading),
        Fields.each(stored.scenarios, reading),
      )
    },
  }
}

/** Asks Sanity on every call, and throws a `ContentError` for whatever a page could not show. */
export function readPublished(sanity: SanityConfig): ContentReader {
  return createReader(createSanityClient(sanity, sanity.readToken), false)
}

/** For editors: text carries edit marks, and a half-typed value gets a stand-in. */
export function readPreview(
  sanity: SanityConfig,
  perspective: 'drafts' | 'published',
): ContentReader {
  const client = createSanityClient(sanity, sanity.readToken)
  return createReader(client.withConfig({ perspective, stega: editMarks }), true)
}
