import { BillIcon } from '@sanity/icons'
import { sectionSchema, serviceField } from './define'

export const pricingSection = sectionSchema({
  name: 'pricingSection',
  title: 'Pricing',
  description: 'The prices come from the calculator’s price list, so the two always agree.',
  icon: BillIcon,
  heading: 'optional',
  fields: [serviceField('service', 'Show only', 'Left empty, both price lists are shown.')],
})
