import { parseArgs } from 'node:util'
import { readConfig } from '@/config/env'
import { readPublished } from '../lib/read-content'
import { buildAssistant } from '../assistant/build-assistant'
import { saveAssistant } from '../assistant/save-assistant'
import { CommandError } from '../lib/command-error'
import { withDataset } from '../lib/dataset'

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'dry-run': { type: 'boolean' } } })
  const config = readConfig()
  const build = () => withDataset(config, (sanity) => buildAssistant(readPublished(sanity)))
  // npm keeps the option for itself when the `--` before it is left out, or PowerShell removes it.
  const isDryRun = values['dry-run'] || process.env.npm_config_dry_run === 'true'
  if (isDryRun) return console.log(JSON.stringify(await build(), null, 2))

  const { privateKey, apiUrl, assistantId, squadId } = config.vapi
  if (!privateKey) {
    throw new CommandError('Set VAPI_PRIVATE_KEY, or add --dry-run to print the assistant.')
  }
  const { id, created } = await saveAssistant(await build(), { privateKey, apiUrl, assistantId })
  console.log(`${created ? 'Created' : 'Updated'} Mati at Vapi from the published content.`)
  if (assistantId) return
  console.log(
    squadId
      ? `The site calls your squad, so make sure that assistant ${id} is a member of it.`
      : `Set VAPI_ASSISTANT_ID=${id} and build the site again.`,
  )
}
