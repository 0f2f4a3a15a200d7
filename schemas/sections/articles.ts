import { DocumentsIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const articlesSection = sectionSchema({
  name: 'articlesSection',
  title: 'Latest articles',
  description: 'Shows the three newest. It appears on the site once there is an article.',
  icon: DocumentsIcon,
  heading: 'optional',
})
