import { readdirSync, statSync } from 'node:fs'
import { buildFolder, buildStamp } from '../../scripts/lib/build-stamp'
import { CommandError } from '../../scripts/lib/command-error'
import { COPY_PREFIX, copyBuild } from './build-copy'
import { type Build, BUILD_SETTINGS } from './builds'
import { runCommand } from './command'
import { prepareEnvironment } from './site-environment'
import { removeFolder } from './temporary-folder'

const HOUR_MS = 3_600_000

/** Every build is made here and then copied, because the compiler's cache serves one folder only. */
export const COMPILE_DIR = '.next-test-compile'

/** A test run that was killed leaves its copies behind. */
function removeOldCopies(): void {
  const copies = readdirSync(buildFolder('')).filter((name) => name.startsWith(COPY_PREFIX))
  for (const copy of copies.map(buildFolder)) {
    if (Date.now() - statSync(copy).mtimeMs > HOUR_MS) removeFolder(copy)
  }
}

/** Makes a build with `npm run build`, unless it is up to date. */
export async function prepareBuild(build: Build): Promise<void> {
  removeOldCopies()
  const wanted = BUILD_SETTINGS[build]
  const buildDir = wanted.BUILD_DIR ?? ''
  const stamp = buildStamp(buildDir, 'built-for-tests', wanted)
  if (stamp.isCurrent()) return

  console.log(`Making the ${build} build.`)
  const { settings, close } = await prepareEnvironment(build)
  const building = runCommand(['build'], { ...settings, BUILD_DIR: COMPILE_DIR })
  const { code, output } = await building.finally(close)
  if (code !== 0) throw new CommandError(`${output}\nThe ${build} build failed.`)
  removeFolder(buildFolder(buildDir))
  copyBuild(COMPILE_DIR, buildDir)
  stamp.save()
}
