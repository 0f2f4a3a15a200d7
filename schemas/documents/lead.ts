import { EnvelopeIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import type { Delivery, LeadSource } from '@/domain/leads/types'

const SOURCES: Record<LeadSource, string> = {
  call: 'Call with Mati',
  calculator: 'ROI calculator',
  booking: 'Booking request',
  form: 'Form',
  api: 'API',
}

const STATUSES: Record<Delivery['status'], string> = {
  stored: 'Inbox only',
  pending: 'Waiting to be sent',
  sending: 'Sending',
  delivered: 'Delivered',
  failed: 'Not delivered',
}

const choices = (titles: Record<string, string>) => ({
  list: Object.entries(titles).map(([value, title]) => ({ value, title })),
})

/** The site writes every field, and one that it left empty would only be clutter. */
const recorded = { readOnly: true, hidden: ({ value }: { value?: unknown }) => value === undefined }

interface Row {
  email?: string
  name?: string
  source?: LeadSource
  status?: Delivery['status']
  receivedAt?: string
}

export const leadType = defineType({
  name: 'lead',
  title: 'Lead',
  type: 'document',
  icon: EnvelopeIcon,
  // A lead is a record, not content: it has no draft and nothing to publish.
  liveEdit: true,
  fieldsets: [
    {
      name: 'technical',
      title: 'Technical details',
      options: { collapsible: true, collapsed: true },
    },
  ],
  fields: [
    defineField({ ...recorded, name: 'email', type: 'string' }),
    defineField({ ...recorded, name: 'name', type: 'string' }),
    defineField({ ...recorded, name: 'note', type: 'text', rows: 4 }),
    defineField({ ...recorded, name: 'details', type: 'text', rows: 5 }),
    defineField({
      ...recorded,
      name: 'source',
      title: 'Came from',
      type: 'string',
      options: choices(SOURCES),
    }),
    defineField({ ...recorded, name: 'receivedAt', title: 'Received', type: 'datetime' }),
    defineField({
      ...recorded,
      name: 'delivery',
      title: 'Delivery to your automation',
      description:
        'A waiting lead goes out again by itself. To send any undelivered lead now, run “npm run leads -- resend”.',
      type: 'object',
      fields: [
        defineField({ ...recorded, name: 'status', type: 'string', options: choices(STATUSES) }),
        defineField({ ...recorded, name: 'error', title: 'Last error', type: 'string' }),
        defineField({ ...recorded, name: 'cause', type: 'string' }),
        defineField({ ...recorded, name: 'attempts', type: 'number' }),
        defineField({
          ...recorded,
          name: 'nextAttemptAt',
          title: 'Next attempt',
          type: 'datetime',
        }),
        defineField({ ...recorded, name: 'deliveredAt', title: 'Delivered', type: 'datetime' }),
      ],
    }),
    defineField({ ...recorded, name: 'timestamp', type: 'string', fieldset: 'technical' }),
    defineField({
      ...recorded,
      name: 'callId',
      title: 'Call id',
      type: 'string',
      fieldset: 'technical',
    }),
    defineField({
      ...recorded,
      name: 'context',
      title: 'Context, as JSON',
      type: 'text',
      fieldset: 'technical',
    }),
  ],
  orderings: [
    { name: 'newest', title: 'Newest first', by: [{ field: 'receivedAt', direction: 'desc' }] },
  ],
  preview: {
    select: {
      email: 'email',
      name: 'name',
      source: 'source',
      status: 'delivery.status',
      receivedAt: 'receivedAt',
    },
    prepare: ({ email, name, source, status, receivedAt }: Row) => ({
      title: [email, name].filter(Boolean).join(' · '),
      subtitle: [
        status && STATUSES[status],
        source && SOURCES[source],
        receivedAt &&
          new Date(receivedAt).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' }),
      ]
        .filter(Boolean)
        .join(' · '),
    }),
  },
})
