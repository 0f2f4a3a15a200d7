import type { SanityClient } from '@sanity/client'
import type { NewDocument, StoredDocument } from '../local-dataset/documents'
import { IMAGE_TYPE } from '../local-dataset/image-asset'

const PAGE_SIZE = 1000

export interface StoredImage extends StoredDocument {
  url: string
  sha1hash: string
}

export interface Snapshot {
  /** Published documents and drafts. */
  documents: StoredDocument[]
  images: StoredImage[]
}

export const isLead = ({ _type }: NewDocument): boolean => _type === 'lead'

/** Sanity's own records, such as permissions and preview secrets, belong to one dataset. */
export const isSystem = ({ _id, _type }: NewDocument): boolean =>
  _id.startsWith('_.') || /^(sanity|system)\./.test(_type)

export async function takeSnapshot(client: SanityClient, leads = false): Promise<Snapshot> {
  const filter = leads ? '_id > $after' : '_id > $after && _type != "lead"'
  const query = `*[${filter}] | order(_id) [0...${PAGE_SIZE}]`
  const all: StoredDocument[] = []
  let page: StoredDocument[]
  do {
    page = await client.fetch<StoredDocument[]>(query, { after: all.at(-1)?._id ?? '' })
    all.push(...page)
  } while (page.length === PAGE_SIZE)

  return {
    documents: all.filter((document) => !isSystem(document)),
    images: all.filter((document): document is StoredImage => document._type === IMAGE_TYPE),
  }
}
