import { defineField, defineType } from 'sanity'

export const conversationType = defineType({
  name: 'conversation',
  title: 'Conversation',
  type: 'document',
  liveEdit: true,
  fields: [defineField({ name: 'transcript', type: 'text', readOnly: true })],
})
