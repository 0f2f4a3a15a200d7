import { ImageIcon } from '@sanity/icons'
import { defineField } from 'sanity'
import { textField } from '../fields'
import { actionField, sectionSchema } from './define'

export const mediaSection = sectionSchema({
  name: 'mediaSection',
  title: 'Picture and text',
  icon: ImageIcon,
  heading: 'optional',
  fields: [
    defineField({ name: 'picture', title: 'Picture', type: 'picture' }),
    textField('caption', 'Caption', { fits: 140 }),
    defineField({ name: 'body', title: 'Text', type: 'richText' }),
    actionField,
  ],
})
