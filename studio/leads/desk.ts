import { InboxIcon } from '@sanity/icons'
import type { ListItemBuilder, StructureBuilder } from 'sanity/structure'

/** The inbox, newest first. Only the site makes leads, so it offers no way to create one. */
export function leadsDeskItems(S: StructureBuilder): ListItemBuilder[] {
  return [
    S.listItem()
      .id('leads')
      .title('Leads')
      .icon(InboxIcon)
      .child(
        S.documentTypeList('lead')
          .title('Leads')
          .defaultOrdering([{ field: 'receivedAt', direction: 'desc' }])
          .initialValueTemplates([]),
      ),
  ]
}
