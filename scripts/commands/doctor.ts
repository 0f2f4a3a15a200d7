import { parseArgs } from 'node:util'
import { readConfig } from '@/config/env'
import { count } from '../lib/wording'
import { checkDataset } from '../doctor/check-dataset'
import { checkSettings } from '../doctor/check-settings'
import type { Finding } from '../doctor/finding'
import { CommandError } from '../lib/command-error'
import { withDataset } from '../lib/dataset'

const UNSEEN = `Check by hand, as docs/going-live.md describes: Sanity's CORS origin and webhook,
the limits on the Vapi key, Calendly's webhook, TRUSTED_PROXIES on a Node host,
and that your host has these same settings.`

function print(heading: string, findings: Finding[]): void {
  if (findings.length === 0) return
  const entries = findings.map(({ problem, fix }) => `  - ${problem}\n    Fix: ${fix}`)
  console.log([heading, ...entries, ''].join('\n'))
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  const config = readConfig()
  const inDataset = await withDataset(config, (sanity) => checkDataset(sanity, config))
  const findings = [...checkSettings(config), ...inDataset]
  const blockers = findings.filter(({ blocks }) => blocks)
  const warnings = findings.filter(({ blocks }) => !blocks)

  print('Blocks launch', blockers)
  print('Warnings', warnings)
  console.log(`${UNSEEN}\n`)

  if (blockers.length > 0) {
    throw new CommandError(`Not ready to go live: ${count(blockers.length, 'problem')} to fix.`)
  }
  console.log('Nothing here blocks launch.')
}
