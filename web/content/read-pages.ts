/** Reading the documents of the editors' pages and articles, one at a time or all at once. */
import pMap from 'p-map'
import type { Address, Article, Page } from '@/domain/content'
import { toArticle } from './map/article'
import { Fields } from './map/fields'
import { type PageContext, toPage } from './map/page'
import * as queries from './queries'
import type * as Stored from './sanity.types'
import type { Session } from './session'

/** Keeps one batch of documents well under the 2 MB that Next will cache. */
const BATCH_SIZE = 40
const BATCHES_AT_ONCE = 4

export async function pageContext(session: Session): Promise<PageContext> {
  const reading = await session.reading()
  return {
    reading,
    home: await session.singleton('home', reading, (home: Fields<Stored.Home>) => home),
    readers: session.options.sections,
    query: (groq) => session.query(groq),
  }
}

/** Cached by revision, so that a publish sends one request for each changed page and no more. */
export async function documentAt<Document>(
  session: Session,
  addresses: Address[],
  path: string,
): Promise<Fields<Document> | undefined> {
  const { id, revision } = addresses.find((address) => address.path === path) ?? {}
  if (!id || !revision) return undefined
  const stored = await session.cache.immutable([id, revision], () =>
    session.fetch<Document | null>(queries.documentQuery, { id }),
  )
  return stored ? Fields.of(stored, id, await session.reading()) : undefined
}

export interface EditorsPage {
  stored: Stored.Page | Stored.Article
  content: Page | Article
}

/** Every live page and article, in the directory's order. */
export async function readEditorsPages(session: Session): Promise<EditorsPage[]> {
  const context = await pageContext(session)
  const { directory, settings } = context.reading
  const addresses = [...directory.pages, ...directory.articles]
  const batches = Array.from({ length: Math.ceil(addresses.length / BATCH_SIZE) }, (_, index) =>
    addresses.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE).map(({ id }) => id),
  )
  const fetched = await pMap(
    batches,
    (ids, index) =>
      session.query<EditorsPage['stored'][]>(
        queries.documentsQuery,
        { ids },
        `${index} of ${addresses.length}`,
      ),
    { concurrency: BATCHES_AT_ONCE },
  )
  const byId = new Map(fetched.flat().map((stored) => [stored._id, stored]))

  const pages: EditorsPage[] = []
  for (const { id, path } of addresses) {
    const stored = byId.get(id)
    // Either may have changed in the moment since the addresses were read.
    if (!stored?.title) continue
    const content =
      stored._type === 'page'
        ? await toPage(Fields.of(stored, id, context.reading), path, context)
        : toArticle(Fields.of(stored, id, context.reading), path, settings)
    pages.push({ stored, content })
  }
  return pages
}
