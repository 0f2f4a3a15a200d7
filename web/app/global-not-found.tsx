import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { published } from '@/app/content'
import { NotFound } from '@/features/errors/not-found'
import { siteMetadata } from '@/features/seo/page-metadata'
import { SiteFrame } from './site-frame'

export { viewport } from '@/features/seo/page-metadata'

export async function generateMetadata(): Promise<Metadata> {
  return { ...siteMetadata(await published.settings()), title: 'Page not found' }
}

export default async function GlobalNotFound(): Promise<ReactNode> {
  const settings = await published.settings()
  return (
    <SiteFrame content={published}>
      <NotFound bookingLabel={settings.bookingLabel} />
    </SiteFrame>
  )
}
