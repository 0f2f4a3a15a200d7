import type { Metadata, Viewport } from 'next'
import { readConfig } from '@/config/env'
import { GROUND } from '@/domain/accent'
import type { Settings } from '@/domain/content'

export const viewport: Viewport = { themeColor: GROUND, colorScheme: 'dark' }

export function siteMetadata({ favicon }: Settings): Metadata {
  return {
    metadataBase: new URL(readConfig().siteUrl),
    icons: favicon
      ? { icon: favicon.small, apple: favicon.medium }
      : { icon: { url: '/icon.svg', type: 'image/svg+xml' }, apple: '/icon-180.png' },
  }
}
