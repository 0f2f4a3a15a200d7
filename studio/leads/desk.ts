import { BarChartIcon, FilterIcon, InboxIcon } from '@sanity/icons'
import type { ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { STAGES } from '@/domain/leads/types'
import { API_VERSION } from '@/domain/model'
import { ReportPane } from './report-pane'

/** Newest first. Only the site makes leads, so no list offers a way to create one. */
export function leadsDeskItems(S: StructureBuilder): ListItemBuilder[] {
  const list = (title: string, filter: string) =>
    S.documentTypeList('lead')
      .title(title)
      .apiVersion(API_VERSION)
      .filter(`_type == "lead" && ${filter}`)
      .defaultOrdering([{ field: 'receivedAt', direction: 'desc' }])
      .initialValueTemplates([])
  const filtered = (id: string, title: string, filter: string) =>
    S.listItem().id(id).title(title).icon(FilterIcon).child(list(title, filter))

  // A lead that was stored before there were stages has none, and counts as new.
  const byStage = Object.entries(STAGES).map(([stage, title]) =>
    filtered(stage, title, `(stage == "${stage}"${stage === 'new' ? ' || !defined(stage)' : ''})`),
  )
  const undelivered = '(deliveryStatus == "failed" || delivery.status == "failed")'

  return [
    S.listItem().id('leads').title('Leads').icon(InboxIcon).child(list('Leads', 'stage != "spam"')),
    S.listItem()
      .id('lead-stages')
      .title('Leads by stage')
      .icon(FilterIcon)
      .child(
        S.list()
          .title('Leads by stage')
          .items([...byStage, S.divider(), filtered('undelivered', 'Not delivered', undelivered)]),
      ),
    S.listItem()
      .id('lead-report')
      .title('Lead report')
      .icon(BarChartIcon)
      .child(S.component(ReportPane).id('lead-report').title('Lead report')),
  ]
}
