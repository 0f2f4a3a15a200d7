import { BulbOutlineIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const solutionsSection = sectionSchema({
  name: 'solutionsSection',
  title: 'Solutions',
  description: 'The cards are the ones under Solutions.',
  icon: BulbOutlineIcon,
  heading: 'from home',
})
