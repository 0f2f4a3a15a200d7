import { existsSync } from 'node:fs'
import type { SanityClient } from '@sanity/client'
import { CommandError } from '../lib/command-error'
import { isLead, takeSnapshot } from './snapshot'
import { count } from '../lib/wording'
import { writeArchive, writeNdjson } from './write-file'

export async function exportContent(
  client: SanityClient,
  file: string,
  { leads, force }: { leads?: boolean; force?: boolean },
): Promise<void> {
  const isArchive = /\.(tar\.gz|tgz)$/i.test(file)
  if (!isArchive && !/\.(ndjson|jsonl)$/i.test(file)) {
    throw new CommandError('End the name in .tar.gz (with images) or .ndjson (documents only).')
  }
  if (existsSync(file) && !force) {
    throw new CommandError(`${file} already exists. Choose another name, or add --force.`)
  }

  const snapshot = await takeSnapshot(client, leads)
  const { documents, images } = snapshot
  await (isArchive ? writeArchive(client, snapshot, file) : writeNdjson(documents, file))

  const andImages = isArchive ? ` and ${count(images.length, 'image')}` : ''
  console.log(`Exported ${count(documents.length, 'document')}${andImages} to ${file}`)
  if (!isArchive) console.log('Images are not in it. To move them too, export to a .tar.gz.')
  console.log(
    leads
      ? `It holds ${count(documents.filter(isLead).length, 'lead')} and any conversations, so keep it private.`
      : 'Leads were left out, as were conversations. To include them, add --leads.',
  )
}
