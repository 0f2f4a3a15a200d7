import { published } from '@/app/content'
import { readKnowledge } from '@/domain/mati/knowledge'

export const dynamic = 'force-static'

/** Fetched when a visitor reaches for the microphone, so that no page has to carry it. */
export async function GET(): Promise<Response> {
  return Response.json(await readKnowledge(published))
}
