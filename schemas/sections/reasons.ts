import { StarIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const reasonsSection = sectionSchema({
  name: 'reasonsSection',
  title: 'Why choose us',
  description: 'The cards are the ones under Why choose us.',
  icon: StarIcon,
  heading: 'from home',
})
