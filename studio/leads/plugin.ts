import { definePlugin } from 'sanity'
import { leadType } from '../../schemas/documents/lead'
import { useEraseAction, useSendAgainAction } from './actions'
import { LeadInput } from './lead-input'

/** A lead's form and its actions, which leave out Publish because a lead has no draft. */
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
  },
})
