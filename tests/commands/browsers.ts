import { findProgram, installFromApt } from '../support/find-browser'
import { prepareBuild } from '../support/prepare-build'
import { binOf, startNode } from '../../scripts/lib/child'
import { CommandError } from '../../scripts/lib/command-error'

/** Debian's packages, each with the programs of which one must be there. */
const PACKAGES = {
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
  'firefox-esr': ['firefox-esr', 'firefox'],
}

const missingPackages = () =>
  Object.entries(PACKAGES).flatMap(([name, programs]) => (programs.some(findProgram) ? [] : name))

/** Runs the visitor's journeys in WebKit and Firefox. Other arguments go to Playwright. */
export async function run(args: string[]): Promise<void> {
  if (missingPackages().length > 0) await installFromApt(...missingPackages())
  const missing = missingPackages().join(' ')
  if (missing) {
    throw new CommandError(
      `This needs Linux with more packages. On Debian: sudo apt-get install ${missing}`,
    )
  }

  if (!args.includes('--skip-build')) await prepareBuild('sample')
  const playwright = [binOf('@playwright/test', 'playwright'), 'test', '--config=tests/browsers']
  const rest = args.filter((arg) => arg !== '--skip-build')
  process.exitCode = await startNode([...playwright, ...rest]).exited
}
