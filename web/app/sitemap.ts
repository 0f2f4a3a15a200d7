import type { MetadataRoute } from 'next'
import { published, source } from '@/app/content'
import { listedPages } from '@/features/seo/listed-pages'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const pages = await listedPages(published)
  return pages.map(({ path, updatedAt }) => ({
    url: source.siteUrl + path,
    lastModified: updatedAt,
  }))
}
