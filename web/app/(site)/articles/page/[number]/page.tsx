import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { published } from '@/app/content'
import { articleIndexLength } from '@/domain/routes'
import { IndexPage, indexMetadata } from '../../index-page'

interface Props {
  params: Promise<{ number: string }>
}

export async function generateStaticParams(): Promise<{ number: string }[]> {
  const length = articleIndexLength((await published.directory()).articles.length) - 1
  return Array.from({ length }, (_, index) => ({ number: String(index + 2) }))
}

export const generateMetadata = async ({ params }: Props): Promise<Metadata> =>
  indexMetadata(Number((await params).number))

export default async function OlderArticles({ params }: Props): Promise<ReactNode> {
  return <IndexPage pageNumber={Number((await params).number)} />
}
