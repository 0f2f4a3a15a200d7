import { createRequire } from 'node:module'
import type { SanityClient } from '@sanity/client'
import { CommandError } from '../lib/command-error'
import { takeSnapshot } from './snapshot'
import { count } from '../lib/wording'

export async function checkContent(client: SanityClient): Promise<void> {
  const snapshot = await takeSnapshot(client)
  console.log(`Checking ${count(snapshot.documents.length, 'document')}`)
  // Studio takes seconds to load, and no other command needs it.
  // Required first, so that it skips the TypeScript loader, which would spend 500 MB on reading it.
  createRequire(import.meta.url)('sanity')
  const { validateContent } = await import('./validate')
  const problems = await validateContent(client, snapshot)
  for (const { level, place, message } of problems) console.log(`${level}: ${place}: ${message}`)

  const errors = problems.filter(({ level }) => level === 'error').length
  const summary = `${count(errors, 'error')} and ${count(problems.length - errors, 'warning')}.`
  if (errors > 0) throw new CommandError(summary)
  console.log(summary)
}
