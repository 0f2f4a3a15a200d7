import { MicrophoneIcon } from '@sanity/icons'
import { defineArrayMember, defineField } from 'sanity'
import { actionField, sectionSchema } from './define'

export const heroSection = sectionSchema({
  name: 'heroSection',
  title: 'First screen',
  description:
    'A large headline, the voice demo and a button. With no button set, it offers a call.',
  icon: MicrophoneIcon,
  heading: 'from home',
  fields: [
    actionField,
    defineField({
      name: 'scenario',
      title: 'Demo scenario',
      description: 'The trade that the voice demo starts with on this page.',
      type: 'reference',
      to: [{ type: 'scenario' }],
      weak: true,
    }),
    defineField({
      name: 'claims',
      title: 'Claims',
      description: 'Figures under the headline.',
      type: 'array',
      of: [defineArrayMember({ type: 'claim' })],
    }),
  ],
})
