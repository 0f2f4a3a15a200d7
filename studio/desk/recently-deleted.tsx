import { TrashIcon } from '@sanity/icons'
import { Box, Card, Stack, Text } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { filter, switchMap } from 'rxjs'
import { useClient, useSchema } from 'sanity'
import { usePaneRouter, type ListItemBuilder } from 'sanity/structure'
import { API_VERSION } from '@/domain/model'
import { isOpenIn, type Desk } from './ordered-list'

interface DeletedList {
  days: number
  deleted: {
    id: string
    deletedAt: string
    document: { _type: string; title?: unknown; from?: unknown }
  }[]
}

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' })

function useDeletedList(): DeletedList | Error | undefined {
  const client = useClient({ apiVersion: API_VERSION })
  const [list, setList] = useState<DeletedList | Error>()
  useEffect(() => {
    const url = `/data/history/${client.config().dataset}/deleted`
    const subscription = client
      .listen('*', {}, { events: ['welcome', 'mutation'], includeResult: false })
      .pipe(
        filter((event) => event.type !== 'mutation' || event.transition !== 'update'),
        switchMap(() => client.observable.request<DeletedList>({ url })),
      )
      .subscribe({ next: setList, error: setList })
    return () => subscription.unsubscribe()
  }, [client])
  return list
}

function advice(list: DeletedList | Error | undefined): string {
  if (!list) return 'Loading…'
  if (list instanceof Error) return `The list cannot be read: ${list.message}`
  return list.deleted.length > 0
    ? `Open one to restore it. Each is kept for ${list.days} days.`
    : `Nothing was deleted in the last ${list.days} days.`
}

function RecentlyDeleted(): ReactNode {
  const list = useDeletedList()
  const schema = useSchema()
  const { ChildLink } = usePaneRouter()
  const deleted = list && 'deleted' in list ? list.deleted : []

  return (
    <Stack padding={2} gap={1}>
      <Box padding={3}>
        <Text size={1} muted>
          {advice(list)}
        </Text>
      </Box>
      {deleted.map(({ id, deletedAt, document: { _type, title, from } }) => {
        const kind = schema.get(_type)?.title
        if (!kind) return null
        const name = [title, from].find((text) => typeof text === 'string') ?? 'Untitled'
        return (
          <Card key={id} as={ChildLink} childId={id} data-as="a" padding={3} radius={2}>
            <Stack gap={2}>
              <Text size={1} weight="medium" textOverflow="ellipsis">
                {name}
              </Text>
              <Text size={1} muted>
                {kind}, deleted {WHEN.format(new Date(deletedAt))}
              </Text>
            </Stack>
          </Card>
        )
      })}
    </Stack>
  )
}

/** Studio can restore a deleted document but not find one. Only the local dataset can list them. */
export function recentlyDeletedItems({ S, context }: Desk): ListItemBuilder[] {
  if (context.projectId !== 'local') return []
  const title = 'Recently deleted'
  const pane = S.component(RecentlyDeleted)
    .id('deleted')
    .title(title)
    .canHandleIntent((intent, target) => intent === 'edit' && isOpenIn('deleted', target.id))
    .child(async (id) => {
      const url = `/data/history/${context.dataset}/documents/drafts.${id}?lastRevision=true`
      const { documents } = await context
        .getClient({ apiVersion: API_VERSION })
        .request<{ documents: { _type: string }[] }>({ url })
      return documents[0] && S.document().documentId(id).schemaType(documents[0]._type)
    })
  return [S.listItem().id('deleted').title(title).icon(TrashIcon).child(pane)]
}
