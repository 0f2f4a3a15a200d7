import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { content, published, source } from '@/app/content'
import { JsonLd } from '@/features/seo/json-ld'
import { pageMetadata } from '@/features/seo/page-metadata'
import { businessData } from '@/features/seo/structured-data'
import { PageSections } from '@/sections/page-sections'

export async function generateMetadata(): Promise<Metadata> {
  return pageMetadata((await published.home()).seo, '/', await published.settings())
}

export default async function Home(): Promise<ReactNode> {
  const [page, settings] = await Promise.all([content.home(), content.settings()])
  return (
    <>
      <PageSections page={page} settings={settings} />
      <JsonLd data={await businessData(published, source.siteUrl, new Date())} />
    </>
  )
}
