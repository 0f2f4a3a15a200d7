import { Badge, Box, Button, Card, Flex, Select, Spinner, Stack, Text } from '@sanity/ui'
import { type ReactNode, useCallback, useEffect, useState } from 'react'
import { type SanityClient, useClient } from 'sanity'
import { useRouter } from 'sanity/router'
import { RETENTION_DAYS } from '@/domain/mati/limits'
import {
  type AskedQuestion,
  groupQuestions,
  type QuestionGroup,
  QUESTIONS_FILTER,
} from '@/domain/mati/unanswered'
import { API_VERSION } from '@/domain/model'
import { addEntry, type Faq, findEntry, type PlacedEntry, readFaqs } from './faqs'

const ROWS_SHOWN = 100

interface Loaded {
  groups: QuestionGroup[]
  faqs: Faq[]
}

async function load(client: SanityClient): Promise<Loaded> {
  const query = `*[${QUESTIONS_FILTER}] {_id, question, receivedAt}`
  const [asked, faqs] = await Promise.all([client.fetch<AskedQuestion[]>(query), readFaqs(client)])
  return { groups: groupQuestions(asked), faqs }
}

/** The questions that Mati could not answer, most asked first. */
export function UnansweredPane(): ReactNode {
  const client = useClient({ apiVersion: API_VERSION })
  const { navigateIntent } = useRouter()
  const [loaded, setLoaded] = useState<Loaded>()
  const [error, setError] = useState<Error>()
  const [busy, setBusy] = useState(false)
  const [chosen, setChosen] = useState(0)

  const reload = useCallback(() => load(client).then(setLoaded), [client])
  useEffect(() => void reload().catch(setError), [reload])

  function run(work: Promise<unknown>): void {
    setBusy(true)
    setError(undefined)
    work.catch(setError).finally(() => setBusy(false))
  }
  function open({ faq, key }: PlacedEntry): void {
    const path = `${faq.path}[_key==${JSON.stringify(key)}].answer`
    navigateIntent('edit', { id: faq.documentId, type: faq.documentType, path })
  }
  const dismiss = ({ ids }: QuestionGroup) =>
    run(client.mutate(ids.map((id) => ({ delete: { id } }))).then(reload))

  const { groups = [], faqs = [] } = loaded ?? {}
  const target = faqs[chosen]
  return (
    <Stack gap={4} padding={4} style={{ maxWidth: '50rem' }}>
      <Text size={1} muted>
        {`What visitors asked in the last ${RETENTION_DAYS} days and Mati could not answer, most asked first. Add one to an FAQ, write its answer and publish, and Mati knows it on the next call.`}
      </Text>
      {error && (
        <Card role="alert" tone="critical" padding={3} radius={2} border>
          <Text size={1}>{`That did not work: ${error.message}`}</Text>
        </Card>
      )}
      {!loaded && !error && <Spinner />}
      {loaded && groups.length === 0 && <Text>There are none.</Text>}
      {groups.length > 0 && (
        <Stack as="label" gap={2}>
          <Text size={1} weight="medium">
            New entries go to
          </Text>
          <Select
            value={chosen}
            onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}
          >
            {faqs.map(({ title }, index) => (
              <option key={index} value={index}>
                {title}
              </option>
            ))}
          </Select>
        </Stack>
      )}
      <Stack as="ol" aria-label="Unanswered questions" gap={2}>
        {groups.slice(0, ROWS_SHOWN).map((group) => {
          const entry = findEntry(faqs, group)
          return (
            <Card as="li" key={group.ids[0]} padding={3} radius={2} border>
              <Flex align="center" gap={3} wrap="wrap">
                <Asked group={group} />
                {entry && <Badge tone="positive">Added</Badge>}
                {entry ? (
                  <Button text="Open the entry" mode="ghost" onClick={() => open(entry)} />
                ) : (
                  <Button
                    text="Add to FAQ"
                    tone="primary"
                    disabled={busy || !target}
                    onClick={() => target && run(addEntry(client, target, group).then(open))}
                  />
                )}
                <Button
                  text="Dismiss"
                  mode="bleed"
                  disabled={busy}
                  onClick={() => dismiss(group)}
                />
              </Flex>
            </Card>
          )
        })}
      </Stack>
      {groups.length > ROWS_SHOWN && (
        <Text
          size={1}
          muted
        >{`${groups.length - ROWS_SHOWN} more appear as you dismiss these.`}</Text>
      )}
    </Stack>
  )
}

function Asked({ group: { question, ids, lastAskedAt } }: { group: QuestionGroup }): ReactNode {
  const day = new Date(lastAskedAt).toLocaleDateString('en-US', { dateStyle: 'medium' })
  return (
    <Box flex={1} style={{ minWidth: '12rem', overflowWrap: 'anywhere' }}>
      <Stack gap={3}>
        <Text weight="medium">{question}</Text>
        <Text size={1} muted>
          {ids.length === 1 ? `Asked once, on ${day}` : `Asked ${ids.length} times, last on ${day}`}
        </Text>
      </Stack>
    </Box>
  )
}
