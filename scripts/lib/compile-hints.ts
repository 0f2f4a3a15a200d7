import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** V8's "explicit compile hint". Other engines read it as a comment. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n'

/**
 * Has Chrome compile React and Next's router on another thread while they download. It would
 * otherwise compile each function at its first call, in the middle of hydration or of a tap.
 */
export async function addCompileHints({ distDir }: { distDir: string }): Promise<void> {
  const manifest = await readFile(join(distDir, 'build-manifest.json'), 'utf8')
  const { rootMainFiles } = JSON.parse(manifest) as { rootMainFiles: string[] }
  for (const file of rootMainFiles.map((name) => join(distDir, name))) {
    await writeFile(file, COMPILE_HINT + (await readFile(file, 'utf8')))
  }
}
