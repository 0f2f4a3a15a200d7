import { VapiClient, VapiError, type Vapi } from '@vapi-ai/server-sdk'
import { fieldAt } from '@/domain/untrusted'
import { CommandError } from '../lib/command-error'
import { type Assistant, MANAGED_BY } from './build-assistant'

const TIMEOUT_SECONDS = 30

/** The most that Vapi lists at once. */
const LIST_LIMIT = 1000

interface Account {
  privateKey: string
  apiUrl: string
  assistantId?: string
}

interface Assistants {
  /** The configured assistant, or else the one made by an earlier run, if there is one. */
  find: () => Promise<(Assistant & { id: string }) | undefined>
  update: (id: string, fields: Assistant) => Promise<unknown>
  create: (fields: Assistant) => Promise<{ id: string }>
}

export function openAssistants({ privateKey, apiUrl, assistantId }: Account): Assistants {
  const { assistants } = new VapiClient({
    token: privateKey,
    baseUrl: apiUrl,
    timeoutInSeconds: TIMEOUT_SECONDS,
  })
  function fail(error: unknown): never {
    throw new CommandError(explain(error, apiUrl))
  }
  return {
    async find() {
      const found = assistantId
        ? await assistants.get({ id: assistantId }).catch(fail)
        : (await assistants.list({ limit: LIST_LIMIT }).catch(fail)).find(isOurs)
      return found && { ...found }
    },
    update: (id, fields) => assistants.update({ ...fields, id }).catch(fail),
    // A retry after a lost answer would make a second assistant.
    create: (fields) => assistants.create(fields, { maxRetries: 0 }).catch(fail),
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
