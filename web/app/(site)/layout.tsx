import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { content, published } from '@/app/content'
import { SiteFrame } from '@/app/site-frame'
import { DraftTools } from '@/content/preview/draft-tools'
import { siteMetadata } from '@/features/seo/site-metadata'

export { viewport } from '@/features/seo/site-metadata'

export const generateMetadata = async (): Promise<Metadata> =>
  siteMetadata(await published.settings())

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <SiteFrame content={content}>
      {children}
      <DraftTools />
    </SiteFrame>
  )
}
