import { published } from '@/app/content'
import { drawShareCard } from '@/features/seo/share-card'

export const dynamic = 'force-static'

/** None at build time: a card is drawn when a link to its page is first posted. */
export const generateStaticParams = (): never[] => []

export async function GET(
  _: Request,
  route: { params: Promise<{ slug: string[] }> },
): Promise<Response> {
  const path = `/${(await route.params).slug.join('/')}`
  const page = (await published.page(path)) ?? (await published.article(path))
  if (!page) return new Response('No such page.', { status: 404 })
  const headline = 'sections' in page ? page.sections[0]?.headline : undefined
  return drawShareCard(
    await published.settings(),
    headline ?? { text: page.title, lead: page.seo.description },
  )
}
