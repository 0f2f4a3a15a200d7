import { definePlugin } from 'sanity'
import { leadType } from '../../schemas/documents/lead'
import { useEraseAction, useSendAgainAction } from './actions'
import { LeadInput } from './lead-input'

/** Only the site makes leads, and a lead has nothing to publish. */
export const leadsPlugin = definePlugin({
  name: 'leads',
  form: { components: { input: LeadInput } },
  document: {
    actions: (actions, { schemaType }) =>
      schemaType === leadType.name
        ? [
            useSendAgainAction,
            useEraseAction,
            ...actions.filter(({ action }) => action === 'delete'),
          ]
        : actions,
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => templateId !== leadType.name),
  },
})
