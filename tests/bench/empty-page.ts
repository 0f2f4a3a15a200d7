import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { freePort } from '../support/loopback'
import { binOf, ROOT, startNode } from '../../scripts/lib/child'
import { CommandError } from '../../scripts/lib/command-error'
import { until } from './timing'

// Inside the project, so that it is built with the very same Next and React.
const FOLDER = join(ROOT, '.next-empty-page')
const FILES = {
  'next.config.mjs': 'export default {}',
  'app/layout.js': `export const metadata = { title: 'Empty' }
export default ({ children }) => <html lang="en"><body>{children}</body></html>`,
  'app/page.js': 'export default () => <main><h1>Empty</h1></main>',
}

export interface EmptyPage {
  url: string
  pid?: number
  close: () => Promise<void>
}

/** Builds and serves the yardstick: the least that a Next page can be. */
export async function startEmptyPage(): Promise<EmptyPage> {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(FOLDER, name)), { recursive: true })
    writeFileSync(join(FOLDER, name), text)
  }
  const next = (...args: string[]) =>
    startNode([binOf('next'), ...args, FOLDER], { stdio: ['ignore', 'ignore', 'inherit'] })
  if ((await next('build').exited) !== 0) throw new CommandError('The empty page did not build.')

  const port = String(await freePort())
  const server = next('start', '--hostname', '127.0.0.1', '--port', port)
  const url = `http://localhost:${port}`
  await until(() => fetch(url).then(Boolean, () => false))
  return { url, pid: server.process.pid, close: server.stop }
}
