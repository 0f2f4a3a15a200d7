import { CalendarIcon, CheckmarkIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { cardFields, cardPreview, introFields } from '../fields'

export const bookingType = defineType({
  name: 'booking',
  title: 'Booking page',
  description: 'The scheduling link itself is in Settings, under Booking.',
  type: 'document',
  icon: CalendarIcon,
  fields: [
    ...introFields,
    defineField({
      name: 'agenda',
      title: 'What the call covers',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'agendaItem',
          title: 'Topic',
          type: 'object',
          icon: CheckmarkIcon,
          fields: cardFields,
          preview: cardPreview,
        }),
      ],
    }),
    defineField({ name: 'seo', type: 'seo' }),
  ],
  preview: { prepare: () => ({ title: 'Booking page' }) },
})
