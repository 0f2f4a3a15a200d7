import { type Config, readConfig } from '@/config/env'
import { createVoiceService } from '@/server/voice/service'
import { readPublished } from '../../scripts/lib/read-content'
import { BUILD_SETTINGS, type Settings } from './builds'
import { SEED_FOLDER, startDataset } from './dataset'
import { startVapiApi } from './vapi-api'

export const SITE_URL = 'https://site.example'

export const postOf = (body: unknown, headers: Record<string, string> = {}) =>
  new Request(`${SITE_URL}/api/voice`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  })

/** The sample dataset, Vapi's stand-in and a clock, for any number of the site's instances. */
export async function startVoiceFixture() {
  const [dataset, vapi] = await Promise.all([startDataset({ seed: SEED_FOLDER }), startVapiApi()])
  const content = readPublished(dataset.sanity)
  const clock = { now: Date.parse('2026-03-02T18:00:00Z') }

  function instance(settings: Settings = {}, sanity: Partial<Config['sanity']> = {}) {
    const env = { ...BUILD_SETTINGS.live, SITE_URL, VAPI_API_URL: vapi.url, ...settings }
    const config = { ...readConfig(env), sanity: { ...dataset.sanity, ...sanity } }
    const service = createVoiceService(config, () => clock.now)
    const announced: string[] = []
    const secret = config.vapi.serverSecret ?? ''

    async function start(body: unknown = {}, address = '192.0.2.1', fresh = content) {
      const request = postOf(body, { 'x-forwarded-for': address })
      const reply = await service.startCall(request, { fresh, published: content })
      return { status: reply.status, ...(await reply.json()) }
    }
    async function event(body: unknown, headers: Settings = { 'x-vapi-secret': secret }) {
      return (await service.receiveEvent(postOf(body, headers), (id) => announced.push(id))).status
    }
    return { config, service, start, event, announced }
  }

  async function reset() {
    const ids = await dataset.editor.fetch<string[]>('*[!(_id in path("*"))]._id')
    if (ids.length > 0) await dataset.editor.mutate(ids.map((id) => ({ delete: { id } })))
    Object.assign(vapi, { calls: [], failure: undefined, callFields: {} })
  }
  const close = () => Promise.all([dataset.close(), vapi.close()])
  return {
    editor: dataset.editor,
    visitor: dataset.visitor,
    content,
    vapi,
    clock,
    instance,
    reset,
    close,
  }
}

export type VoiceFixture = Awaited<ReturnType<typeof startVoiceFixture>>
