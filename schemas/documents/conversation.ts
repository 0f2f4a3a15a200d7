import { CommentIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'

export const conversationType = defineType({
  name: 'conversation',
  title: 'Conversation',
  type: 'document',
  icon: CommentIcon,
  liveEdit: true,
  readOnly: true,
  fields: [
    defineField({ name: 'summary', title: 'Summary', type: 'text', rows: 4 }),
    defineField({ name: 'transcript', title: 'Transcript', type: 'text', rows: 20 }),
    defineField({ name: 'receivedAt', title: 'Received', type: 'datetime' }),
    defineField({ name: 'durationSeconds', title: 'Length in seconds', type: 'number' }),
    defineField({ name: 'cost', title: 'Cost in US dollars', type: 'number' }),
    defineField({ name: 'endedReason', title: 'How it ended', type: 'string' }),
    defineField({ name: 'callId', title: 'Call id', type: 'string' }),
  ],
  preview: {
    select: { summary: 'summary', transcript: 'transcript', receivedAt: 'receivedAt' },
    prepare: ({ summary, transcript, receivedAt }: Record<string, string | undefined>) => ({
      title: (summary ?? transcript ?? 'Nothing was said').slice(0, 200),
      subtitle: receivedAt && new Date(receivedAt).toLocaleString(),
    }),
  },
})
