'use client'

import type { ReactNode } from 'react'
import { useBrowserValue } from '@/ui/use-browser-value'

/** The visitor's year, so that a page rendered in December is right in January. */
export function CurrentYear({ rendered }: { rendered: number }): ReactNode {
  const year = useBrowserValue(() => new Date().getFullYear(), rendered)
  // In an element of its own, since a page's translator replaces bare text that React would update.
  return <span>{year}</span>
}
