import { readConfig } from '@/config/env'
import { published } from '@/app/content'
import { readKnowledge, type Briefing } from '@/domain/mati/knowledge'

export const dynamic = 'force-static'

/** Fetched when a visitor reaches for the microphone, so that no page has to carry it. */
export async function GET(): Promise<Response> {
  const { publicKey, apiUrl, assistantId, squadId } = readConfig().vapi
  const briefing: Briefing = {
    ...(await readKnowledge(published)),
    vapi: publicKey ? { publicKey, apiUrl, assistantId, squadId } : undefined,
  }
  return Response.json(briefing)
}
