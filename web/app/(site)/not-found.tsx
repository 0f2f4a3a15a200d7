import type { ReactNode } from 'react'
import { content } from '@/app/content'
import { NotFound } from '@/features/errors/not-found'

/** For an address that proxy.ts let through, as it does for an editor's preview. */
export default async function PageNotFound(): Promise<ReactNode> {
  return <NotFound bookingLabel={(await content.settings()).bookingLabel} />
}
