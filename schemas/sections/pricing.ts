import { BillIcon } from '@sanity/icons'
import { defineField } from 'sanity'
import { SERVICE_TYPES } from '@/domain/pricing/input'
import { PLANS } from '@/domain/pricing/price-list'
import { sectionSchema } from './define'

export const pricingSection = sectionSchema({
  name: 'pricingSection',
  title: 'Pricing',
  description: 'The prices come from the calculator’s price list, so the two always agree.',
  icon: BillIcon,
  heading: 'optional',
  fields: [
    defineField({
      name: 'service',
      title: 'Show only',
      description: 'Left empty, both price lists are shown.',
      type: 'string',
      options: { list: SERVICE_TYPES.map((value) => ({ value, title: PLANS[value].name })) },
    }),
  ],
})
