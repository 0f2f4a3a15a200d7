import { existsSync } from 'node:fs'
import { open, readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { extract } from 'tar'
import {
  type ExportContents,
  readDocuments,
  readExportFolder,
} from '../local-dataset/export-folder'
import { CommandError } from '../lib/command-error'
import { inTemporaryFolder } from './temporary-folder'

/** Goes by the first bytes, since browsers rename and half unpack what they download. */
async function formatOf(file: string): Promise<'tar' | 'zip' | 'text'> {
  const handle = await open(file)
  const { buffer } = await handle.read(Buffer.alloc(262)).finally(() => handle.close())
  const start = buffer.toString('latin1')
  if (start.startsWith('\x1f\x8b') || (start.endsWith('ustar') && start[99] === '\0')) return 'tar'
  return start.startsWith('PK\x03\x04') ? 'zip' : 'text'
}

/** The data lies in the folder itself, or in the one folder that an archive wraps around it. */
async function readFolder(folder: string, name: string): Promise<ExportContents> {
  const holdsData = (path: string) => existsSync(join(path, 'data.ndjson'))
  if (holdsData(folder)) return readExportFolder(folder)

  const [found, another] = (await readdir(folder))
    .map((entry) => join(folder, entry))
    .filter(holdsData)
  if (!found) throw new CommandError(`${name} holds no data.ndjson, so it is not a Sanity export.`)
  if (another) throw new CommandError(`${name} holds several exports. Import one at a time.`)
  return readExportFolder(found)
}

function readArchive(file: string): Promise<ExportContents> {
  return inTemporaryFolder(async (folder) => {
    try {
      extract({
        file,
        cwd: folder,
        sync: true,
        strict: true,
        preserveOwner: false,
        // A link could point at any file on this machine.
        filter: (_path, entry) => 'type' in entry && ['File', 'OldFile'].includes(entry.type),
      })
    } catch (error) {
      throw new CommandError(`${basename(file)} cannot be unpacked: ${(error as Error).message}.`)
    }
    return readFolder(folder, basename(file))
  })
}

/** Reads an NDJSON file, an export archive or an unpacked export, whole, before anything changes. */
export async function readContentFile(path: string): Promise<ExportContents> {
  const unreadable = (): never => {
    throw new CommandError(`${path} is missing or cannot be read.`)
  }
  if ((await stat(path).catch(unreadable)).isDirectory()) return readFolder(path, basename(path))

  const format = await formatOf(path).catch(unreadable)
  if (format === 'zip') {
    throw new CommandError(`${basename(path)} is a zip file. Unzip it, and import the folder.`)
  }
  return format === 'tar' ? readArchive(path) : readDocuments(path)
}
