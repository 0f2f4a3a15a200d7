/** A lead's form: the brief that its alerts hold, then the fields that a salesperson edits. */
import { Badge, type BadgeTone, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { InputProps } from 'sanity'
import { IntentLink } from 'sanity/router'
import { briefFor } from '@/domain/leads/brief'
import type { Row } from '@/domain/leads/context'
import { IS_LEAD, type LeadDocument, readLeadDocument } from '@/domain/leads/document'
import {
  type Deliveries,
  type Delivery,
  DELIVERY_STATUSES,
  LEAD_SOURCES,
  type LeadConversation,
  STAGES,
} from '@/domain/leads/types'
import { InboxWarning } from './inbox-warning'
import { useLiveQuery } from './use-live-query'

const SAME_EMAIL = `${IS_LEAD} && lower(email) == lower($email) && _id != $id`
const OTHER_LEADS = {
  fetch: `*[${SAME_EMAIL}] | order(receivedAt desc) [0...50] {_id, receivedAt, source, stage}`,
  listen: `*[${SAME_EMAIL}]`,
}
const CONVERSATION = { fetch: '*[_id == $id][0] {summary, transcript}', listen: '*[_id == $id]' }

const TONES: Record<Delivery['status'], BadgeTone> = {
  failed: 'critical',
  pending: 'caution',
  sending: 'default',
  delivered: 'positive',
  stored: 'default',
}

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const

const when = (time: string) =>
  new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" aria-label={title} border padding={4} radius={3}>
      <Stack gap={4}>
        <Text as="h2" weight="semibold">
          {title}
        </Text>
        {children}
      </Stack>
    </Card>
  )
}

function BriefRow({ label, text, href }: Row) {
  return (
    <Flex gap={3} wrap="wrap">
      <Text size={1} muted style={{ flex: '0 0 7rem' }}>
        {label}
      </Text>
      <Text size={1} style={{ flex: '1 1 12rem', ...AS_TYPED }}>
        {href ? <a href={href}>{text}</a> : text}
      </Text>
    </Flex>
  )
}

function describeDelivery({ status, error, cause, nextAttemptAt, deliveredAt }: Delivery): string {
  return [
    deliveredAt && when(deliveredAt),
    error && `${error}: ${cause}.`,
    status === 'pending' && nextAttemptAt && `Next attempt: ${when(nextAttemptAt)}.`,
    status === 'failed' &&
      'The site has stopped trying. Put it right, then choose Send again in the menu below.',
  ]
    .filter(Boolean)
    .join(' ')
}

function Alerts({ deliveries }: { deliveries: Deliveries }) {
  const planned = Object.entries(deliveries).flatMap(([name, delivery]) =>
    delivery && delivery.status !== 'stored' ? { name, delivery } : [],
  )
  return (
    <Panel title="Alerts">
      {planned.length === 0 && (
        <Text size={1} muted>
          Nobody has been told of this lead. It is in the inbox only.
        </Text>
      )}
      {planned.map(({ name, delivery }) => (
        <Flex key={name} align="center" gap={3} wrap="wrap">
          <Text size={1} muted style={{ flex: '0 0 7rem', textTransform: 'capitalize' }}>
            {name}
          </Text>
          <Badge tone={TONES[delivery.status]}>{DELIVERY_STATUSES[delivery.status]}</Badge>
          <Text size={1}>{describeDelivery(delivery)}</Text>
        </Flex>
      ))}
    </Panel>
  )
}

function OtherLeads({ id, email }: { id: string; email: string }) {
  const { data: others = [] } = useLiveQuery<LeadDocument[]>(OTHER_LEADS, { id, email })
  if (others.length === 0) return null
  return (
    <Panel title="Other leads from this email">
      {others.map(({ _id, receivedAt, source, stage = 'new' }) => (
        <Text key={_id} size={1}>
          <IntentLink intent="edit" params={{ id: _id, type: 'lead' }}>
            {[when(receivedAt), LEAD_SOURCES[source], STAGES[stage]].join(' · ')}
          </IntentLink>
        </Text>
      ))}
    </Panel>
  )
}

function LeadForm({ document, children }: { document: LeadDocument; children: ReactNode }) {
  const { lead, deliveries, request } = readLeadDocument(document)
  const conversationId = `conversations.${lead.callId ?? ''}`
  const { data } = useLiveQuery<LeadConversation | null>(CONVERSATION, { id: conversationId })
  const { rows } = briefFor(lead, { summary: data?.summary })
  return (
    <Stack gap={5}>
      <InboxWarning />
      {request === 'erase' && <Badge tone="critical">Waiting to be erased</Badge>}
      <Panel title="Brief">
        {rows.map((row, index) => (
          <BriefRow key={index} {...row} />
        ))}
      </Panel>
      <OtherLeads id={document._id} email={lead.email} />
      {children}
      <Alerts deliveries={deliveries} />
      {data?.transcript && (
        <Panel title="Conversation">
          <Text size={1} style={AS_TYPED}>
            {data.transcript}
          </Text>
          <Text size={1}>
            <IntentLink intent="edit" params={{ id: conversationId, type: 'conversation' }}>
              Its length and cost
            </IntentLink>
          </Text>
        </Panel>
      )}
    </Stack>
  )
}

export function LeadInput(props: InputProps): ReactNode {
  const fields = props.renderDefault(props)
  const document = props.value as LeadDocument | undefined
  // While a lead loads, and once it is erased, Studio passes a value with no email.
  const isLead = props.schemaType.name === 'lead' && document?.email
  return isLead ? <LeadForm document={document}>{fields}</LeadForm> : fields
}
