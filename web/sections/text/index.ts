import { plainText } from '@/content/map/article'
import { toLink } from '@/content/map/links'
import { toRichText } from '@/content/map/rich-text'
import { toIntro } from '@/content/map/shared'
import type * as Stored from '@/content/sanity.types'
import { defineSection } from '../define'
import type { TextData } from './text'

export const textSection = defineSection<Stored.TextSection, TextData>({
  anchor: 'text',
  read(section, { reading }) {
    const intro = toIntro(section, '')
    const body = toRichText(section.list('body'), reading.settings)
    const action = toLink(section.object('action'), reading)
    return intro.title || intro.lead || body.length > 0 || action
      ? { ...intro, body, action }
      : undefined
  },
  passages: ({ title, lead = '', body }) => [{ title, text: `${lead}\n${plainText(body)}`.trim() }],
  component: async () => (await import('./text')).Text,
})
