import { VapiClient, VapiError, type Vapi } from '@vapi-ai/server-sdk'
import { fieldAt } from '@/domain/untrusted'
import { CommandError } from '../lib/command-error'
import { MANAGED_BY } from './build-assistant'

const TIMEOUT_SECONDS = 30

/** The most that Vapi lists at once. */
const LIST_LIMIT = 1000

interface Account {
  privateKey: string
  apiUrl: string
  assistantId?: string
}

/** Updates the configured assistant, or else the one made by an earlier run, or else makes one. */
export async function saveAssistant(
  assistant: Vapi.CreateAssistantDto,
  { privateKey, apiUrl, assistantId }: Account,
): Promise<{ id: string; created: boolean }> {
  const { assistants } = new VapiClient({
    token: privateKey,
    baseUrl: apiUrl,
    timeoutInSeconds: TIMEOUT_SECONDS,
  })
  try {
    const id = assistantId ?? (await assistants.list({ limit: LIST_LIMIT })).find(isOurs)?.id
    if (id) {
      await assistants.update({ ...assistant, id })
      return { id, created: false }
    }
    // A retry after a lost answer would make a second assistant.
    return { id: (await assistants.create(assistant, { maxRetries: 0 })).id, created: true }
  } catch (error) {
    throw new CommandError(explain(error, apiUrl))
  }
}

function isOurs({ metadata }: Vapi.Assistant): boolean {
  return metadata?.managedBy === MANAGED_BY
}

function explain(error: unknown, apiUrl: string): string {
  if (!(error instanceof VapiError) || !error.statusCode) return `Cannot reach Vapi at ${apiUrl}.`
  if (error.statusCode === 401 || error.statusCode === 403) {
    return 'Vapi refused VAPI_PRIVATE_KEY. Check that it is the private key, not the public one.'
  }
  if (error.statusCode === 404) {
    return 'Vapi has no assistant with the id in VAPI_ASSISTANT_ID. Correct it, or clear it to create one.'
  }
  const reasons = [fieldAt(error.body, 'message') ?? 'no reason given'].flat().join('; ')
  return `Vapi answered ${error.statusCode}: ${reasons}`
}
