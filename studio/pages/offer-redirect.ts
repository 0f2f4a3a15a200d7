import { useToast } from '@sanity/ui'
import { useState } from 'react'
import {
  type DocumentActionComponent,
  type SanityClient,
  type SanityDocument,
  useClient,
} from 'sanity'
import { API_VERSION } from '@/domain/model'
import { addressKey, readSlug, type SlugKind } from '@/domain/slug'

interface Move {
  from: string
  to: string
}

/** Replaces any redirect from the old address, and any that led back to it from the new one. */
async function addRedirect(client: SanityClient, move: Move): Promise<void> {
  const redirects = await client.fetch<({ _id: string } & Record<keyof Move, unknown>)[]>(
    '*[_type == "redirect"]{_id, from, to}',
    {},
    { perspective: 'raw' },
  )
  const transaction = client.transaction()
  for (const redirect of redirects) {
    const [from, to] = [redirect.from, redirect.to].map((text) => addressKey(String(text)))
    if (from === move.from || (from === move.to && to === move.from))
      transaction.delete(redirect._id)
  }
  await transaction.create({ _type: 'redirect', ...move, permanent: true }).commit()
}

function pathOf(document: SanityDocument | null, kind: SlugKind): string | undefined {
  const slug = (document?.slug as { current?: unknown } | undefined)?.current
  return typeof slug === 'string' ? readSlug(slug, kind).path : undefined
}

/** Publishes as usual. If that moved the page, it then offers to redirect the old address. */
export function publishAndOfferRedirect(
  usePublish: DocumentActionComponent,
  kind: SlugKind,
): DocumentActionComponent {
  const Publish: DocumentActionComponent = (props) => {
    const publish = usePublish(props)
    const client = useClient({ apiVersion: API_VERSION })
    const toast = useToast()
    const [live, setLive] = useState<{ id: string; path?: string }>()
    if (!publish) return publish

    // Compared once the publish has gone through, so the last keystrokes in the address count.
    const [from, to] = [live?.id === props.id && live.path, pathOf(props.published, kind)]
    const move = from && to && from !== to ? { from, to } : undefined
    const close = () => setLive(undefined)

    return {
      ...publish,
      onHandle() {
        setLive({ id: props.id, path: pathOf(props.published, kind) })
        publish.onHandle?.()
      },
      dialog: move
        ? {
            type: 'confirm',
            tone: 'primary',
            message: `Published at ${move.to}. Ads and links may still point to ${move.from}. Send them to the new address?`,
            confirmButtonText: 'Add the redirect',
            cancelButtonText: 'No redirect',
            onCancel: close,
            onConfirm: () =>
              void addRedirect(client, move).then(
                () => {
                  toast.push({ status: 'success', title: `${move.from} now leads to ${move.to}` })
                  close()
                },
                (error: unknown) =>
                  toast.push({
                    status: 'error',
                    title: 'The redirect was not saved',
                    description: String(error),
                  }),
              ),
          }
        : publish.dialog,
    }
  }
  Publish.action = 'publish'
  return Publish
}
