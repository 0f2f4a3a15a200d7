import { toIntroOrHome } from '@/content/map/shared'
import type * as Stored from '@/content/sanity.types'
import type { SectionIntro } from '@/domain/content'
import { defineSection, passagesOf } from '../define'

export const contactSection = defineSection<Stored.ContactSection, SectionIntro>({
  anchor: 'contact',
  read: (section, { home }) => toIntroOrHome(section, home.object('contact')),
  passages: passagesOf,
  component: async () => (await import('./contact')).Contact,
})
