import type { DocumentLocationsState, PresentationPluginOptions } from 'sanity/presentation'
import { LEGAL_IDS } from '@/domain/model'

const PAGES = [
  { id: 'home', title: 'Home', href: '/' },
  { id: 'booking', title: 'Booking page', href: '/book-call' },
  { id: LEGAL_IDS.privacy, title: 'Privacy Notice', href: '/privacy' },
  { id: LEGAL_IDS.terms, title: 'Terms of Service', href: '/terms' },
]

const pageOf = (id: string): DocumentLocationsState => ({
  locations: PAGES.filter((page) => page.id === id),
})

const homeSection = (title: string, anchor: string): DocumentLocationsState => ({
  locations: [{ title: `Home: ${title}`, href: `/#${anchor}` }],
})

export const presentationOptions: PresentationPluginOptions = {
  title: 'Preview',
  previewUrl: {
    initial: '/',
    // A shared link would let anyone who holds it read drafts.
    previewMode: { enable: '/api/draft-mode/enable', shareAccess: false },
  },
  resolve: {
    mainDocuments: PAGES.map(({ id, href }) => ({ route: href, filter: `_id == "${id}"` })),
    locations: {
      settings: { locations: PAGES },
      home: pageOf('home'),
      booking: pageOf('booking'),
      legal: {
        select: { id: '_id' },
        resolve: (legal) => pageOf(String(legal?.id).replace(/^drafts\./, '')),
      },
      service: homeSection('Services', 'services'),
      useCase: homeSection('Use cases', 'use-cases'),
      useCaseCategory: homeSection('Use cases', 'use-cases'),
      solution: homeSection('Solutions', 'solutions'),
      reason: homeSection('Why choose us', 'why-choose'),
    },
  },
}
