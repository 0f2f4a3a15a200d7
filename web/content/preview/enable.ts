import { defineEnableDraftMode } from 'next-sanity/draft-mode'
import type { SanityConfig } from '@/config/env'
import { createSanityClient } from '../client'

/** Checks Studio's secret against the dataset, turns draft mode on and throws a redirect. */
export function enableDraftMode(sanity: SanityConfig, request: Request): Promise<Response> {
  const client = createSanityClient(sanity, sanity.readToken)
  return defineEnableDraftMode({ client }).GET(request)
}
