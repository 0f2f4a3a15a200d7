import { PackageIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const servicesSection = sectionSchema({
  name: 'servicesSection',
  title: 'Services',
  description: 'The cards are the ones under Services.',
  icon: PackageIcon,
  heading: 'from home',
})
