import { readConfig, type SanityConfig } from '@/config/env'
import { type ContentSource, readFresh } from '@/content/reader'
import type { ContentReader } from '@/domain/content'
import { SECTIONS } from '@/sections/registry'

export function contentSource(sanity: SanityConfig): ContentSource {
  return { sanity, siteUrl: readConfig().siteUrl, sections: SECTIONS }
}

export const readPublished = (sanity: SanityConfig, now?: number): ContentReader =>
  readFresh(contentSource(sanity), now)
