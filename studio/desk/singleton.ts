import type { ListItemBuilder } from 'sanity/structure'
import { SINGLETONS } from '@/domain/model'
import type { Desk } from './ordered-list'

export function singleton({ S, context }: Desk, id: string, title: string): ListItemBuilder {
  const type = SINGLETONS[id] ?? id
  return S.listItem()
    .id(id)
    .title(title)
    .icon(context.schema.get(type)?.icon)
    .child(S.document().schemaType(type).documentId(id).title(title))
}
