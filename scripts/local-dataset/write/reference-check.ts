import { ApiError } from '../api-error'
import { type NewDocument, referencesOf } from '../documents'
import type { Change, Transaction } from './transaction'

const strongTargets = (document?: NewDocument) =>
  document ? referencesOf(document).flatMap(({ id, weak }) => (weak ? [] : [id])) : []

function checkDeleted(changes: Change[], transaction: Transaction): void {
  const deleted = new Set(changes.filter(({ after }) => !after).map(({ id }) => id))
  if (deleted.size === 0) return

  for (const { _id: holder } of transaction.index.all()) {
    const id = strongTargets(transaction.get(holder)).find((target) => deleted.has(target))
    if (!id) continue
    const description = `Document "${id}" cannot be deleted as there are references to it from "${holder}"`
    throw new ApiError(409, 'documentHasExistingReferencesError', description, {
      id,
      referencingIDs: [holder],
    })
  }
}

function checkAdded({ id, before, after }: Change, transaction: Transaction): void {
  const known = new Set(strongTargets(before))
  const missing = strongTargets(after).find((to) => !known.has(to) && !transaction.get(to))
  if (!missing) return
  const description = `Document "${id}" references non-existent document "${missing}"`
  throw new ApiError(409, 'documentReferenceDoesNotExistError', description, {
    id,
    referenceID: missing,
  })
}

/** As on hosted Sanity, no transaction may leave a strong reference pointing at nothing. */
export function checkReferences(changes: Change[], transaction: Transaction): void {
  checkDeleted(changes, transaction)
  for (const change of changes) checkAdded(change, transaction)
}
