import type { Briefing } from '@/domain/mati/knowledge'
import type { StartAgent } from './agent'

const BRIEFING_TIMEOUT_MS = 15_000

/** Long enough to get from a hover to a click, and short enough to follow what editors publish. */
const FRESH_FOR_MS = 60_000

type LoadedAgent = [start: StartAgent, briefing: Briefing]

let latest: { loading: Promise<LoadedAgent>; at: number } | undefined

/** Fetches the one agent that this site uses, and what it knows. A failure is not remembered. */
export function loadAgent(preview: boolean): Promise<LoadedAgent> {
  if (!latest || Date.now() - latest.at > FRESH_FOR_MS) {
    const loading = Promise.all([importAgent(preview), fetchBriefing()])
    loading.catch(() => (latest = undefined))
    latest = { loading, at: Date.now() }
  }
  return latest.loading
}

async function importAgent(preview: boolean): Promise<StartAgent> {
  return preview
    ? (await import('../preview/preview-agent')).startPreviewAgent
    : (await import('../vapi/vapi-agent')).startVapiAgent
}

async function fetchBriefing(): Promise<Briefing> {
  const response = await fetch('/api/mati', {
    cache: 'no-cache',
    signal: AbortSignal.timeout(BRIEFING_TIMEOUT_MS),
  })
  if (!response.ok) throw new Error(`/api/mati answered ${response.status}`)
  return (await response.json()) as Briefing
}
