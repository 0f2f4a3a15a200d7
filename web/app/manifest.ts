import type { MetadataRoute } from 'next'
import { published } from '@/app/content'
import { GROUND } from '@/domain/accent'

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { companyName, tagline, favicon } = await published.settings()
  return {
    name: companyName,
    description: tagline,
    start_url: '/',
    display: 'browser',
    background_color: GROUND,
    theme_color: GROUND,
    icons: favicon
      ? [{ src: favicon.picture.src, sizes: `${favicon.picture.width}x${favicon.picture.height}` }]
      : [
          { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
        ],
  }
}
