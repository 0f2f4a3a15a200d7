import type { DocumentActionComponent, DocumentPluginOptions } from 'sanity'
import { SINGLETONS } from '@/domain/model'
import { duplicateWithOwnRank } from './desk/duplicate'

const singletonTypes = new Set(Object.values(SINGLETONS))
const SINGLETON_ACTIONS = new Set(['publish', 'discardChanges', 'restore'])

function isAllowed({ action }: DocumentActionComponent, type: string): boolean {
  return !singletonTypes.has(type) || SINGLETON_ACTIONS.has(action ?? '')
}

/** The site needs exactly one of each singleton. */
export const documentRules: DocumentPluginOptions = {
  actions: (actions, { schemaType }) =>
    actions
      .filter((action) => isAllowed(action, schemaType))
      .map((action) => (action.action === 'duplicate' ? duplicateWithOwnRank(action) : action)),
  newDocumentOptions: (options) =>
    options.filter(({ templateId }) => !singletonTypes.has(templateId)),
}
