import { definePlugin } from 'sanity'
import { leadType } from '../../schemas/documents/lead'

/** Only the site makes leads, and a lead has nothing to publish. */
export const leadsPlugin = definePlugin({
  name: 'leads',
  document: {
    actions: (actions, { schemaType }) =>
      schemaType === leadType.name ? actions.filter(({ action }) => action === 'delete') : actions,
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => templateId !== leadType.name),
  },
})
