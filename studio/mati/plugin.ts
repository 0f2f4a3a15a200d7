import { definePlugin } from 'sanity'
import { conversationType } from '../../schemas/documents/conversation'

/** Only the site makes conversations. Deleting one here would leave the call at Vapi for good. */
export const matiPlugin = definePlugin({
  name: 'mati',
  document: {
    actions: (actions, { schemaType }) => (schemaType === conversationType.name ? [] : actions),
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => templateId !== conversationType.name),
  },
})
