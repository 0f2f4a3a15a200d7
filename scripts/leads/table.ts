import type { StoredLead } from '@/domain/leads/types'
import { spreadsheetTime } from './csv'

const WIDEST_COLUMN = 44

/** A visitor's text must not be able to move the cursor or reorder the line. */
const printable = (text = '') => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')

export function leadsToTable(leads: StoredLead[]): string {
  const header = ['Received (UTC)', 'Email', 'Source', 'Delivery', 'Name']
  const rows = leads.map(({ lead, delivery: { status, cause } }) =>
    [
      spreadsheetTime(lead.receivedAt),
      lead.email,
      lead.source,
      cause ? `${status} (${cause})` : status,
      lead.name,
    ].map(printable),
  )
  const widths = header.map((title, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), title.length),
  )
  const pad = (cell: string, column: number) =>
    cell.padEnd(Math.min(widths[column] ?? 0, WIDEST_COLUMN))
  return [header, ...rows].map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}
