import { stringify } from 'csv-stringify/sync'
import { describeContext } from '@/domain/leads/details'
import type { StoredLead } from '@/domain/leads/types'

/** Spreadsheets read this form as a date, and the ISO form as text. An imported oddity stays as is. */
export function spreadsheetTime(iso: string | undefined): string | undefined {
  if (!iso || Number.isNaN(Date.parse(iso))) return iso
  return new Date(iso).toISOString().slice(0, 19).replace('T', ' ')
}

const COLUMNS: Record<string, (stored: StoredLead) => string | number | undefined> = {
  'Received (UTC)': ({ lead }) => spreadsheetTime(lead.receivedAt),
  Email: ({ lead }) => lead.email,
  Name: ({ lead }) => lead.name,
  Source: ({ lead }) => lead.source,
  Note: ({ lead }) => lead.note,
  Details: ({ lead }) => describeContext(lead.context),
  Delivery: ({ delivery }) => delivery.status,
  Attempts: ({ delivery }) => delivery.attempts,
  'Last error': ({ delivery }) => delivery.error && `${delivery.error}: ${delivery.cause}`,
  Timestamp: ({ lead }) => lead.timestamp,
  'Call id': ({ lead }) => lead.callId,
  Id: ({ lead }) => lead.id,
}

/**
 * Where the list separator is a semicolon, a spreadsheet splits a cell at any semicolon or line
 * break inside it, so a formula could start there too.
 */
const defuse = (text: string) => text.replace(/(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "'")

export function leadsToCsv(leads: StoredLead[]): string {
  const rows = leads.map((stored) => Object.values(COLUMNS).map((cell) => cell(stored)))
  return stringify([Object.keys(COLUMNS), ...rows], {
    // Without the byte order mark, Excel reads accents as another encoding.
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: defuse },
  })
}
