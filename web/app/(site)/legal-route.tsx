import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { content, published } from '@/app/content'
import type { LegalName } from '@/domain/content'
import { LegalPage } from '@/features/legal/legal-page'
import { pageMetadata } from '@/features/seo/page-metadata'

export async function legalMetadata(name: LegalName): Promise<Metadata> {
  const [document, settings] = await Promise.all([published.legal(name), published.settings()])
  return pageMetadata(document.seo, `/${name}`, settings)
}

export async function LegalRoute({ name }: { name: LegalName }): Promise<ReactNode> {
  return <LegalPage document={await content.legal(name)} />
}
