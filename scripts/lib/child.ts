import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const EXIT_WITH_PARENT = `--import=${new URL('exit-with-parent.mjs', import.meta.url).href}`
const GRACE_MS = 3000

export interface Child {
  process: ChildProcess
  /** Resolves to the exit code, which is 1 after a signal. */
  exited: Promise<number>
  stop(): Promise<void>
}

/** The script behind an installed package's command. Node runs it directly, on any system. */
export function binOf(packageName: string, command = packageName): string {
  const manifest = join(ROOT, 'node_modules', packageName, 'package.json')
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    bin: string | Record<string, string>
  }
  return join(dirname(manifest), typeof bin === 'string' ? bin : (bin[command] ?? ''))
}

/** Starts a Node script in the project's root. It never outlives this process. */
export function startNode(
  args: string[],
  options: { env?: Record<string, string | undefined>; stdio?: SpawnOptions['stdio'] } = {},
): Child {
  const inherited = process.env.NODE_OPTIONS?.replace(EXIT_WITH_PARENT, '') ?? ''
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    stdio: options.stdio ?? ['ignore', 'inherit', 'inherit'],
    env: {
      ...process.env,
      ...options.env,
      NODE_OPTIONS: `${inherited} ${EXIT_WITH_PARENT}`.trim(),
      MATI_OWNER_PID: String(process.pid),
    },
  })
  const exited = new Promise<number>((resolve, reject) => {
    child.once('error', reject).once('close', (code) => resolve(code ?? 1))
  })

  async function stop(): Promise<void> {
    child.kill()
    const forceKill = setTimeout(() => child.kill('SIGKILL'), GRACE_MS)
    await exited
    clearTimeout(forceKill)
  }
  return { process: child, exited, stop }
}
