import type { ContentReader } from '@/domain/content'
import { ARTICLES_PATH, FIXED_PAGES } from '@/domain/routes'

interface ListedPage {
  path: string
  title: string
  updatedAt?: string
}

/** Every live page that is not hidden from search, for the sitemap and llms.txt. */
export async function listedPages(content: ContentReader): Promise<ListedPage[]> {
  const [{ pages, articles }, home, booking, privacy, terms] = await Promise.all([
    content.directory(),
    content.home(),
    content.booking(),
    content.legal('privacy'),
    content.legal('terms'),
  ])
  const documents = { '/': home, '/book-call': booking, '/privacy': privacy, '/terms': terms }
  const fixed = FIXED_PAGES.map(({ path, title }) => {
    const document = documents[path]
    const updatedAt = 'lastUpdated' in document ? document.lastUpdated : undefined
    return { path, title, updatedAt, noIndex: document.seo.noIndex }
  })
  const index = { path: ARTICLES_PATH, title: 'Articles', noIndex: articles.length === 0 }
  return [...fixed, ...pages, index, ...articles].filter(({ noIndex }) => !noIndex)
}
