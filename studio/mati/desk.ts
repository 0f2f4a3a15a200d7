import type { ListItemBuilder } from 'sanity/structure'
import type { Desk } from '../desk/ordered-list'
import { singleton } from '../desk/singleton'

export function matiDeskItems(desk: Desk): ListItemBuilder[] {
  return [singleton(desk, 'mati', 'Mati')]
}
