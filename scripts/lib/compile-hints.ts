import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** V8's "explicit compile hint". Other engines read it as a comment. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n'

const CHUNKS = 'static/chunks'
/** The site's own chunks are under this. Most of a larger one, such as Studio's, never runs. */
const SMALL_CHUNK_LENGTH = 40_000

/**
 * Has Chrome compile React, Next's router and the site's code on another thread while they download.
 * It would otherwise compile each function at its first call, in the middle of hydration or of a tap.
 */
export async function addCompileHints({ distDir }: { distDir: string }): Promise<void> {
  const manifest = await readFile(join(distDir, 'build-manifest.json'), 'utf8')
  const { rootMainFiles } = JSON.parse(manifest) as { rootMainFiles: string[] }
  const names = await readdir(join(distDir, CHUNKS))
  for (const name of names.filter((each) => each.endsWith('.js'))) {
    const file = join(distDir, CHUNKS, name)
    const code = await readFile(file, 'utf8')
    if (code.length < SMALL_CHUNK_LENGTH || rootMainFiles.includes(`${CHUNKS}/${name}`)) {
      await writeFile(file, COMPILE_HINT + code)
    }
  }
}
