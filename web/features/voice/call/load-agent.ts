import type { Knowledge } from '@/domain/mati/knowledge'
import type { StartAgent } from './agent'

const KNOWLEDGE_TIMEOUT_MS = 15_000

/** Long enough to get from a hover to a click, and short enough to follow what editors publish. */
const FRESH_FOR_MS = 60_000

let latest: { loading: Promise<Knowledge>; at: number } | undefined

/** Fetches one of the two agents, and what Mati knows. A failure is not remembered. */
export function loadAgent(preview: boolean): Promise<[start: StartAgent, knowledge: Knowledge]> {
  if (!latest || Date.now() - latest.at > FRESH_FOR_MS) {
    latest = { loading: fetchKnowledge(), at: Date.now() }
    latest.loading.catch(forgetKnowledge)
  }
  return Promise.all([importAgent(preview), latest.loading])
}

export function forgetKnowledge(): void {
  latest = undefined
}

async function importAgent(preview: boolean): Promise<StartAgent> {
  return preview
    ? (await import('../preview/preview-agent')).startPreviewAgent
    : (await import('../vapi/vapi-agent')).startVapiAgent
}

async function fetchKnowledge(): Promise<Knowledge> {
  const response = await fetch('/api/mati', {
    cache: 'no-cache',
    signal: AbortSignal.timeout(KNOWLEDGE_TIMEOUT_MS),
  })
  if (!response.ok) throw new Error(`/api/mati answered ${response.status}`)
  return (await response.json()) as Knowledge
}
