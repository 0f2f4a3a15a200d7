import { BlockquoteIcon } from '@sanity/icons'
import { defineField } from 'sanity'
import { textField } from '../fields'
import { itemsField, sectionSchema } from './define'

export const proofSection = sectionSchema({
  name: 'proofSection',
  title: 'Customer quotes',
  description: 'Real customers only, with their permission.',
  icon: BlockquoteIcon,
  heading: 'optional',
  fields: [
    itemsField('Quotes', {
      name: 'testimonial',
      title: 'Quote',
      fields: [
        textField('quote', 'Their words', { required: true, rows: 4, fits: 400 }),
        textField('name', 'Name', { required: true, fits: 40 }),
        textField('role', 'Role and company', { fits: 60 }),
        defineField({ name: 'picture', title: 'Portrait or logo', type: 'picture' }),
      ],
      shows: { title: 'name', subtitle: 'quote' },
    }),
  ],
})
