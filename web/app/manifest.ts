import type { MetadataRoute } from 'next'
import { published } from '@/app/content'
import { THEME_COLOR } from '@/features/seo/site-metadata'

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { companyName, tagline } = await published.settings()
  return {
    name: companyName,
    description: tagline,
    start_url: '/',
    display: 'browser',
    background_color: THEME_COLOR,
    theme_color: THEME_COLOR,
    icons: [
      { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  }
}
