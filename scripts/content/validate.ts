import type { SanityClient } from '@sanity/client'
import { createSchema, pathToString, validateDocument, type Workspace } from 'sanity'
import { SINGLETONS } from '@/domain/model'
import { schemaTypes } from '../../schemas'
import { isDraftId } from '../local-dataset/documents'
import type { Snapshot } from './snapshot'

export interface Problem {
  level: 'error' | 'warning'
  /** The document's id, then the field. */
  place: string
  message: string
}

/** Runs the rules that Studio runs before Publish, on every document. */
export async function validateContent(
  client: SanityClient,
  { documents, images }: Snapshot,
): Promise<Problem[]> {
  const types = new Map([...documents, ...images].map(({ _id, _type }) => [_id, _type]))
  const problems = Object.entries(SINGLETONS)
    .filter(([id, type]) => types.get(id) !== type)
    .map(([id, type]): Problem => ({
      level: 'error',
      place: id,
      message: `The site needs a published "${type}" document with this id. Publish it in Studio.`,
    }))

  // Validation needs only these two parts of a workspace, and a whole one needs a browser.
  const workspace = {
    schema: createSchema({ name: 'default', types: schemaTypes }),
    getClient: (options) => client.withConfig(options),
  } as Workspace

  for (const document of documents) {
    if (!workspace.schema.has(document._type)) {
      const message = `The site has no type "${document._type}", so it ignores this document.`
      problems.push({ level: 'warning', place: document._id, message })
      continue
    }
    const markers = await validateDocument({
      document,
      workspace,
      // In its 'cli' mode, Sanity lowers every error on an object to a warning.
      environment: 'studio',
      getDocumentExists: ({ id }) => Promise.resolve(types.has(id)),
    })
    for (const { level, path, message } of markers) {
      problems.push({
        // A draft is work in progress, and no visitor sees it.
        level: level === 'error' && !isDraftId(document._id) ? 'error' : 'warning',
        place: [document._id, pathToString(path)].filter(Boolean).join(' > '),
        message,
      })
    }
  }
  return problems
}
