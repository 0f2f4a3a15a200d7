import { ImageResponse } from 'next/og'
import { published } from '@/app/content'
import { ShareCard } from '@/features/seo/share-card'
import { SHARE_IMAGE_SIZE } from '@/features/seo/share-image-size'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  const [{ companyName }, { hero }] = await Promise.all([published.settings(), published.home()])
  return new ImageResponse(<ShareCard name={companyName} hero={hero} />, {
    ...SHARE_IMAGE_SIZE,
    // The default is "immutable", but this image follows the headline.
    headers: { 'Cache-Control': 'public, max-age=3600' },
  })
}
