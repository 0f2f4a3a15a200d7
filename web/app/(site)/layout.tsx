import type { ReactNode } from 'react'
import { SiteFrame } from '@/app/site-frame'
import { content } from '@/app/content'
import { DraftTools } from '@/content/preview/draft-tools'

export { siteMetadata as generateMetadata, viewport } from '@/features/seo/site-metadata'

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <SiteFrame settings={await content.settings()}>
      {children}
      <DraftTools />
    </SiteFrame>
  )
}
