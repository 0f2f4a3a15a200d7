import { execFileSync } from 'node:child_process'

/** Windows has no `ps`, and ends a process's children with it anyway. */
export function childrenOf(parent?: number) {
  if (process.platform === 'win32') return []
  const rows = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' })
  const pairs = [...rows.matchAll(/(\d+) +(\d+)/g)].map((row) => row.slice(1).map(Number))
  return pairs.filter(([, ppid]) => ppid === parent).map(([pid]) => pid)
}
