import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { type Config, readConfig } from '@/config/env'
import { openLeadInbox } from '@/content/private/lead-inbox'
import type { LeadInbox } from '@/domain/leads/types'
import { createCourier } from '@/server/leads/courier'
import { describeFault } from '@/server/leads/fault'
import { createWebhook } from '@/server/leads/webhook'
import { count } from '../lib/wording'
import { leadsToCsv } from '../leads/csv'
import { leadsToTable } from '../leads/table'
import { CommandError } from '../lib/command-error'
import { withDataset } from '../lib/dataset'

const USAGE = 'Usage: npm run leads -- list | export FILE [--force] | resend'

type Job = (inbox: LeadInbox) => Promise<void>

const leads = (amount: number) => count(amount, 'lead')

const list: Job = async (inbox) => {
  const all = await inbox.list('all')
  console.log(all.length ? `${leadsToTable(all)}\n\n${leads(all.length)}.` : 'No leads yet.')
}

const exportTo =
  (file: string, force: boolean): Job =>
  async (inbox) => {
    const all = await inbox.list('all')
    // npm runs a script in the project's folder, and INIT_CWD is where the user typed it.
    const path = resolve(process.env.INIT_CWD ?? '', file)
    await writeFile(path, leadsToCsv(all), { flag: force ? 'w' : 'wx', mode: 0o600 }).catch(
      ({ code }: NodeJS.ErrnoException) => {
        const reason = code === 'EEXIST' ? 'it exists. Add --force to replace it' : code
        throw new CommandError(`Cannot write ${file}: ${reason}.`)
      },
    )
    console.log(`Wrote ${leads(all.length)} to ${file}.`)
  }

function resend({ leadWebhook }: Config): Job {
  if (!leadWebhook) throw new CommandError('There is nowhere to send leads: set LEAD_WEBHOOK_URL.')
  return async (inbox) => {
    const { delivered, failures, busy } = await createCourier(
      inbox,
      createWebhook(leadWebhook),
    ).resend()
    console.log(`Delivered ${leads(delivered)}.`)
    if (busy) console.log(`Left ${leads(busy)} that the site is sending right now.`)
    if (failures.length) {
      const causes = [...new Set(failures)].join(', ')
      throw new CommandError(`Failed to send to webhook: ${leads(failures.length)} (${causes}).`)
    }
  }
}

function chooseJob(args: string[], config: Config): Job {
  const options = { force: { type: 'boolean', default: false } } as const
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true })
  const [action, file, ...extra] = positionals
  if (action === 'list' && !file) return list
  if (action === 'resend' && !file) return resend(config)
  if (action === 'export' && file && !extra.length) return exportTo(file, values.force)
  throw new CommandError(USAGE)
}

export async function run(args: string[]): Promise<void> {
  const config = readConfig()
  const job = chooseJob(args, config)
  await withDataset(config, async (sanity) => {
    const inbox = openLeadInbox(sanity)
    if (!inbox) throw new CommandError('The lead inbox needs SANITY_WRITE_TOKEN.')
    await job(inbox).catch((error: unknown) => {
      if (error instanceof CommandError) throw error
      throw new CommandError(
        `Cannot use the lead inbox at ${sanity.apiHost}: ${describeFault(error)}.`,
      )
    })
  })
}
