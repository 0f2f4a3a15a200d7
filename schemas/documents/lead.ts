import { EnvelopeIcon } from '@sanity/icons'
import { defineField, defineType, type FieldDefinition } from 'sanity'
import { mapLeadFields } from '@/domain/leads/fields'
import {
  type Booking,
  type Delivery,
  DELIVERY_STATUSES,
  LEAD_SOURCES,
  type LeadSource,
  type Stage,
  STAGES,
} from '@/domain/leads/types'

const choices = (titles: Record<string, string>) =>
  Object.entries(titles).map(([value, title]) => ({ value, title }))

/** What the visitor sent cannot be edited, and a field that they left empty would be clutter. */
const sent = {
  fieldset: 'sent',
  readOnly: true,
  hidden: ({ value }: { value?: unknown }) => value === undefined,
}

/** The site's own records. The brief at the top of the lead shows them in words. */
const internal = { readOnly: true, hidden: true }

const plain = (types: Record<string, string>): FieldDefinition[] =>
  Object.entries(types).map(([name, type]) => ({ name, type }))

const deliveryFields = plain({
  status: 'string',
  attempts: 'number',
  error: 'string',
  cause: 'string',
  nextAttemptAt: 'datetime',
  deliveredAt: 'datetime',
})

const typedFields = mapLeadFields((name, { label, multiline }) =>
  defineField({ ...sent, name, title: label, type: multiline ? 'text' : 'string' }),
)

interface Row {
  email?: string
  name?: string
  stage?: Stage
  source?: LeadSource
  booking?: Booking['status']
  status?: Delivery['status']
  webhookStatus?: Delivery['status']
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
    { name: 'sent', title: 'As it was received', options: { collapsible: true, collapsed: true } },
  ],
  fields: [
    defineField({
      name: 'stage',
      type: 'string',
      options: { list: choices(STAGES), layout: 'radio', direction: 'horizontal' },
    }),
    defineField({
      name: 'value',
      title: 'Deal value',
      description: 'In US dollars. Reports count it once the lead is won.',
      type: 'number',
      validation: (rule) => rule.min(0),
    }),
    defineField({ name: 'notes', title: 'Sales notes', type: 'text', rows: 4 }),

    ...Object.values(typedFields),
    defineField({ ...sent, name: 'details', type: 'text', rows: 5 }),
    defineField({
      ...sent,
      name: 'source',
      title: 'Came from',
      type: 'string',
      options: { list: choices(LEAD_SOURCES) },
    }),
    defineField({ ...sent, name: 'receivedAt', title: 'Received', type: 'datetime' }),
    defineField({ ...sent, name: 'timestamp', type: 'string' }),
    defineField({ ...sent, name: 'callId', title: 'Call id', type: 'string' }),
    defineField({ ...sent, name: 'context', title: 'Context, as JSON', type: 'text' }),

    defineField({
      ...internal,
      name: 'booking',
      type: 'object',
      fields: plain({ status: 'string', start: 'datetime', timeZone: 'string' }),
    }),
    defineField({
      ...internal,
      name: 'invitees',
      type: 'array',
      of: [{ type: 'object', fields: plain({ start: 'datetime' }) }],
    }),
    defineField({ ...internal, name: 'delivery', type: 'object', fields: deliveryFields }),
    // It has a key for each destination but the webhook. Being hidden, it needs only one declared.
    defineField({
      ...internal,
      name: 'deliveries',
      type: 'object',
      fields: [{ name: 'email', type: 'object', fields: deliveryFields }],
    }),
    defineField({ ...internal, name: 'deliveryStatus', type: 'string' }),
    defineField({ ...internal, name: 'request', type: 'string' }),
  ],
  orderings: [
    { name: 'newest', title: 'Newest first', by: [{ field: 'receivedAt', direction: 'desc' }] },
  ],
  preview: {
    select: {
      email: 'email',
      name: 'name',
      stage: 'stage',
      source: 'source',
      booking: 'booking.status',
      status: 'deliveryStatus',
      webhookStatus: 'delivery.status',
      receivedAt: 'receivedAt',
    },
    prepare({ email, name, stage = 'new', source, booking, receivedAt, ...row }: Row) {
      const status = row.status ?? row.webhookStatus
      const received = receivedAt && new Date(receivedAt)
      const details = [
        STAGES[stage],
        status && DELIVERY_STATUSES[status],
        booking ? `Calendly, ${booking}` : source && LEAD_SOURCES[source],
        received && received.toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' }),
      ]
      return {
        title: [email, name].filter(Boolean).join(' · '),
        subtitle: details.filter(Boolean).join(' · '),
      }
    },
  },
})
