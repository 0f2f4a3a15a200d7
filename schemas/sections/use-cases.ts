import { ThLargeIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const useCasesSection = sectionSchema({
  name: 'useCasesSection',
  title: 'Use cases',
  description: 'The tabs and cards are the ones under Use cases.',
  icon: ThLargeIcon,
  heading: 'from home',
})
