import {
  createSchema,
  type SanityClient,
  type SanityDocument,
  validateDocument,
  type Workspace,
} from 'sanity'
import { schemaTypes } from '../../schemas'
import { runQuery, type Stored } from './least-content'

const schema = createSchema({ name: 'test', types: schemaTypes })

/** A client that answers queries from these documents, with no server. */
export function clientFor(published: object[]): SanityClient {
  const client = {
    fetch: (query: string, params: object) => runQuery(published, query, params),
    withConfig: () => client,
    config: () => ({}),
  } as unknown as SanityClient
  return client
}

/** What Studio says of a document, such as "error: Fill in…". */
export async function studioProblems(document: Stored, published: object[]) {
  const markers = await validateDocument({
    document: document as SanityDocument,
    workspace: { schema, getClient: () => clientFor(published) } as unknown as Workspace,
    getDocumentExists: async () => true,
  })
  return markers.map(({ level, message }) => `${level}: ${message}`)
}
