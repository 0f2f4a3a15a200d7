import { HelpCircleIcon } from '@sanity/icons'
import { textField } from '../fields'
import { itemsField, sectionSchema } from './define'

export const faqSection = sectionSchema({
  name: 'faqSection',
  title: 'FAQ',
  description: 'Search engines and Mati read these answers too.',
  icon: HelpCircleIcon,
  heading: 'optional',
  fields: [
    itemsField('Questions', {
      name: 'faqItem',
      title: 'Question',
      fields: [
        textField('question', 'Question', { required: true, fits: 120 }),
        textField('answer', 'Answer', { required: true, rows: 5 }),
      ],
      shows: { title: 'question', subtitle: 'answer' },
    }),
  ],
})
