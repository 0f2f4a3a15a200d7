import type { MetadataRoute } from 'next'
import { readConfig } from '@/config/env'
import { published } from '@/app/content'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { siteUrl } = readConfig()
  const [privacy, terms] = await Promise.all([published.legal('privacy'), published.legal('terms')])
  return [
    { url: `${siteUrl}/` },
    { url: `${siteUrl}/book-call` },
    { url: `${siteUrl}/privacy`, lastModified: privacy.lastUpdated },
    { url: `${siteUrl}/terms`, lastModified: terms.lastUpdated },
  ]
}
