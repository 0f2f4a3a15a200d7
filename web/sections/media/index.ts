import { plainText } from '@/content/map/article'
import { toLink } from '@/content/map/links'
import { toRichText } from '@/content/map/rich-text'
import { toIntro, toPicture } from '@/content/map/shared'
import type * as Stored from '@/content/sanity.types'
import { defineSection } from '../define'
import type { MediaData } from './media'

export const mediaSection = defineSection<Stored.MediaSection, MediaData>({
  anchor: 'media',
  read(section, { reading }) {
    const data = {
      ...toIntro(section, ''),
      picture: toPicture(section.object('picture')),
      caption: section.text('caption'),
      body: toRichText(section.list('body'), reading.settings),
      action: toLink(section.object('action'), reading),
    }
    return data.title || data.picture || data.body.length > 0 ? data : undefined
  },
  passages: ({ title, lead = '', body }) => [{ title, text: `${lead}\n${plainText(body)}`.trim() }],
  component: async () => (await import('./media')).Media,
})
