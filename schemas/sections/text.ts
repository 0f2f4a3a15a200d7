import { TextIcon } from '@sanity/icons'
import { defineField } from 'sanity'
import { actionField, sectionSchema } from './define'

export const textSection = sectionSchema({
  name: 'textSection',
  title: 'Text',
  icon: TextIcon,
  heading: 'optional',
  fields: [defineField({ name: 'body', title: 'Text', type: 'richText' }), actionField],
})
