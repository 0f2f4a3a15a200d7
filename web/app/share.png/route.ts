import { published } from '@/app/content'
import { drawShareCard } from '@/features/seo/share-card'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  const [settings, home] = await Promise.all([published.settings(), published.home()])
  return drawShareCard(settings, home.sections[0]?.headline ?? { text: home.title })
}
