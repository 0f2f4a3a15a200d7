import { validatePreviewUrl } from '@sanity/preview-url-secret'
import { defineEnableDraftMode } from 'next-sanity/draft-mode'
import type { SanityConfig } from '@/config/env'
import { createSanityClient } from '../client'

/** True when the address carries a short-lived secret that Studio wrote to the dataset. */
export async function hasStudioSecret(sanity: SanityConfig, request: Request): Promise<boolean> {
  const client = createSanityClient(sanity, sanity.readToken)
  return (await validatePreviewUrl(client, request.url)).isValid
}

/** Checks Studio's secret against the dataset, turns draft mode on and throws a redirect. */
export function enableDraftMode(sanity: SanityConfig, request: Request): Promise<Response> {
  const client = createSanityClient(sanity, sanity.readToken)
  return defineEnableDraftMode({ client }).GET(request)
}
