import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { published } from '@/app/content'
import { NotFound } from '@/features/errors/not-found'
import { siteMetadata } from '@/features/seo/site-metadata'
import { SiteFrame } from './site-frame'

export { viewport } from '@/features/seo/site-metadata'

export function generateMetadata(): Metadata {
  return { ...siteMetadata(), title: 'Page not found' }
}

export default async function GlobalNotFound(): Promise<ReactNode> {
  const settings = await published.settings()
  return (
    <SiteFrame settings={settings}>
      <NotFound bookingLabel={settings.bookingLabel} />
    </SiteFrame>
  )
}
