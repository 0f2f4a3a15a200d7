import { readConfig } from '@/config/env'
import { published } from '@/app/content'
import { llmsText } from '@/features/seo/llms-text'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  const [settings, home] = await Promise.all([published.settings(), published.home()])
  return new Response(llmsText(settings, home, readConfig().siteUrl), {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
