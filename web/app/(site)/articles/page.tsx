import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { IndexPage, indexMetadata } from './index-page'

export const generateMetadata = (): Promise<Metadata> => indexMetadata(1)

export default function Articles(): ReactNode {
  return <IndexPage pageNumber={1} />
}
