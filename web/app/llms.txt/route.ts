import { published, source } from '@/app/content'
import { llmsText } from '@/features/seo/llms-text'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  return new Response(await llmsText(published, source.siteUrl), {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
