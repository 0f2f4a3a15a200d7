/** Removes a person, or every lead past its time, from everywhere that the site keeps them. */
import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { create, extract } from 'tar'
import type { LeadInbox } from '@/content/private/lead-inbox'
import type { Erased, LeadRecord } from '@/domain/leads/types'

export interface EraseParts {
  inbox: LeadInbox
  dataDir: string
  /** Removes a conversation here and at Vapi. Resolves to what is left for the owner to do. */
  eraseCall: (callId: string) => Promise<string | undefined>
}

const normalise = (email: unknown) => String(email).trim().normalize().toLowerCase()

/** Whole addresses only: al@example.com is not mentioned by sal@example.com. */
function mentions(words: string, email: string): boolean {
  const literal = email.replace(
    /[^\p{L}\d@]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  )
  return new RegExp(`(?<![\\w.+-])${literal}(?![\\w-]|\\.\\w)`, 'iu').test(words)
}

type ExportedDocument = Partial<Record<string, string>>

/** Rewrites one of `npm run content`'s archives without the person. False if they are not in it. */
async function eraseFromBackup(file: string, email: string, calls: string[]): Promise<boolean> {
  const folder = await mkdtemp(`${file}.erasing-`)
  try {
    await extract({ file, cwd: folder, strict: true })
    const data = join(folder, 'export', 'data.ndjson')
    const lines = (await readFile(data, 'utf8')).split('\n').filter(Boolean)
    const documents = lines.map((line) => JSON.parse(line) as ExportedDocument)
    const leads = documents.filter(
      (each) => each._type === 'lead' && normalise(each.email) === email,
    )
    const spoken = documents.filter(
      (each) =>
        each._type === 'conversation' && mentions(`${each.transcript} ${each.summary}`, email),
    )
    const callIds = new Set([
      ...calls,
      ...[...leads, ...spoken].flatMap(({ callId }) => callId ?? []),
    ])
    // A call's unanswered questions carry its id too.
    const isTheirs = (each: ExportedDocument) =>
      each._type === 'lead' ? leads.includes(each) : callIds.has(each.callId ?? '')
    const kept = documents.filter((each) => !isTheirs(each))
    if (kept.length === documents.length) return false

    await writeFile(data, kept.map((each) => `${JSON.stringify(each)}\n`).join(''))
    const draft = join(folder, 'draft')
    await create({ file: draft, cwd: folder, gzip: true, portable: true, mode: 0o600 }, ['export'])
    await rename(draft, file)
    return true
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Calls go first: a lead is what names its call, so an erasure that is cut short can be run again. */
async function removeWithCalls(parts: EraseParts, records: LeadRecord[], calls: string[]) {
  const problems: string[] = []
  for (const callId of calls) {
    const problem = await parts.eraseCall(callId)
    if (problem) problems.push(problem)
  }
  await parts.inbox.remove(records.map(({ lead }) => lead.id))
  return problems
}

const callsOf = (records: LeadRecord[]) => records.flatMap(({ lead }) => lead.callId ?? [])

export async function erasePerson(parts: EraseParts, address: string): Promise<Erased> {
  const email = normalise(address)
  const records = (await parts.inbox.list()).filter(({ lead }) => normalise(lead.email) === email)
  const mentioning = (await parts.inbox.callsMentioning(email)).filter(({ words }) =>
    mentions(words, email),
  )
  const calls = [...new Set([...callsOf(records), ...mentioning.map(({ callId }) => callId)])]
  const problems = await removeWithCalls(parts, records, calls)

  let backups = 0
  const folder = join(parts.dataDir, 'backups')
  const names = await readdir(folder).catch(() => [])
  for (const name of names.filter((each) => each.endsWith('.tar.gz'))) {
    await eraseFromBackup(join(folder, name), email, calls).then(
      (changed) => (backups += Number(changed)),
      () => problems.push(`The backup ${name} could not be checked. Delete it if it holds leads.`),
    )
  }
  return { leads: records.length, calls: calls.length, backups, problems }
}

/** Resolves to what could not be removed. */
export async function eraseLeadsBefore(parts: EraseParts, time: number): Promise<string[]> {
  const expired = await parts.inbox.receivedBefore(new Date(time).toISOString())
  return removeWithCalls(parts, expired, [...new Set(callsOf(expired))])
}
