import { defineField, defineType } from 'sanity'
import { textField } from '../fields'

export const seoType = defineType({
  name: 'seo',
  title: 'Search and sharing',
  type: 'object',
  fields: [
    textField('title', 'Page title', {
      description: 'For search results and the browser tab. Left empty, the heading is used.',
      fits: 70,
    }),
    textField('description', 'Page description', {
      description: 'Shown under the title in search results and link previews.',
      rows: 3,
      fits: 170,
    }),
    defineField({
      name: 'image',
      title: 'Share picture',
      description:
        'Shown when someone posts a link to this page. It is cut to 1200 × 630 around its hotspot.',
      type: 'picture',
    }),
    defineField({
      name: 'noIndex',
      title: 'Hide from search',
      description:
        'Keeps it from search engines and from Mati. Anyone with the link can still open it.',
      type: 'boolean',
    }),
  ],
})
