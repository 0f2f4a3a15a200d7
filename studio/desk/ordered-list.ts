import { AddIcon } from '@sanity/icons'
import { orderableDocumentListDeskItem } from '@sanity/orderable-document-list'
import type { ComponentType } from 'react'
import type {
  ChildResolver,
  DocumentList,
  IntentChecker,
  ListItem,
  MenuItemBuilder,
  StructureBuilder,
  StructureResolverContext,
} from 'sanity/structure'

export interface Desk {
  S: StructureBuilder
  context: StructureResolverContext
}

interface OrderedListOptions {
  id: string
  title: string
  type: string
  /** The words on the list's add button. */
  add: string
  icon?: ComponentType
  /** Narrows the list, and may use `$tabId`. */
  filter?: string
  tab?: { id: string; template: string }
  menuItems?: MenuItemBuilder[]
  /** A list that may stand in the address after this one, where a document's id usually does. */
  nestedList?: ListItem
}

/**
 * Restore ends by opening the document again. A list that does not claim it is closed then, and
 * Studio drops the restore that is still under way.
 */
export function isOpenIn(listId: string, documentId: unknown): boolean {
  const panes = decodeURIComponent(location.pathname).split(/[/;]/)
  const open = panes[panes.lastIndexOf(listId) + 1]?.split(',')[0]
  return panes.includes(listId) && open?.replace(/^drafts\./, '') === documentId
}

export function addButton(
  { S }: Desk,
  { add, type, tab }: Pick<OrderedListOptions, 'add' | 'type' | 'tab'>,
): MenuItemBuilder {
  const place = tab ? { tabId: tab.id } : {}
  const target = { type, template: tab?.template ?? type, ...place }
  return S.menuItem()
    .title(add)
    .icon(AddIcon)
    .intent({ type: 'create', params: [target, place] })
}

/** A list that editors drag into the order in which the site shows it. */
export function orderedList(desk: Desk, options: OrderedListOptions): ListItem {
  const { add, tab, menuItems = [], nestedList, ...list } = options
  const { id, type, title, filter } = list
  const item = orderableDocumentListDeskItem({
    ...list,
    ...desk,
    params: tab ? { tabId: tab.id } : {},
    icon: list.icon ?? desk.context.schema.get(type)?.icon,
    createIntent: false,
    menuItems: [addButton(desk, options).showAsAction(true), ...menuItems].map((menuItem) =>
      menuItem.serialize(),
    ),
  })
  const pane = item.child as DocumentList & { child: ChildResolver }

  // The plugin's pane claims either every intent, even for other types, or none.
  const canHandleIntent: IntentChecker = (intent, target) => {
    if (target.type !== type) return false
    if (intent !== 'create') return !filter || isOpenIn(id, target.id)
    return target.template === (tab?.template ?? type) && target.tabId === tab?.id
  }
  const child: ChildResolver = (childId, context) =>
    childId === nestedList?.id ? (nestedList.child as DocumentList) : pane.child(childId, context)
  const own = { key: `${id}-${tab?.id}`, title, canHandleIntent, child }
  return { ...item, child: { ...pane, ...own } }
}
