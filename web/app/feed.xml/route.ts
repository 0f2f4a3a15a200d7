import { published, source } from '@/app/content'
import { articleFeed, FEED_LENGTH } from '@/features/articles/feed'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  const [articles, settings] = await Promise.all([
    published.articles(0, FEED_LENGTH),
    published.settings(),
  ])
  return new Response(articleFeed(articles, settings, source.siteUrl), {
    headers: { 'Content-Type': 'application/rss+xml; charset=utf-8' },
  })
}
