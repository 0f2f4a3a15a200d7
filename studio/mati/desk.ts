import { CommentIcon, HelpCircleIcon } from '@sanity/icons'
import type { ListItemBuilder } from 'sanity/structure'
import type { Desk } from '../desk/ordered-list'
import { singleton } from '../desk/singleton'
import { UnansweredPane } from './unanswered-pane'

export function matiDeskItems(desk: Desk): ListItemBuilder[] {
  const { S } = desk
  return [
    singleton(desk, 'mati', 'Mati'),
    S.documentTypeListItem('scenario').title('Demo scenarios'),
    S.listItem()
      .id('unanswered')
      .title('Unanswered questions')
      .icon(HelpCircleIcon)
      .child(S.component(UnansweredPane).id('unanswered').title('Unanswered questions')),
    S.listItem()
      .id('conversations')
      .title('Conversations')
      .icon(CommentIcon)
      .child(
        S.documentTypeList('conversation')
          .title('Conversations')
          .defaultOrdering([{ field: 'receivedAt', direction: 'desc' }])
          .initialValueTemplates([]),
      ),
  ]
}
