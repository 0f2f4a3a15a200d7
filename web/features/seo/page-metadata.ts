import type { Metadata } from 'next'
import type { Seo, Settings } from '@/domain/content'
import { SHARE_IMAGE_SIZE } from './share-image-size'

/** A page's title, description, canonical address and share card. Pass published content. */
export function pageMetadata(seo: Seo, path: string, settings: Settings): Metadata {
  const { companyName, shareImage, tagline } = settings
  const title = seo.title.includes(companyName) ? seo.title : `${seo.title} | ${companyName}`
  const description = seo.description ?? tagline
  const { src, width, height, alt } = shareImage ?? {
    src: '/share.png',
    alt: companyName,
    ...SHARE_IMAGE_SIZE,
  }

  return {
    title,
    description,
    alternates: { canonical: path },
    openGraph: {
      type: 'website',
      url: path,
      siteName: companyName,
      images: { url: src, width, height, alt },
    },
  }
}
