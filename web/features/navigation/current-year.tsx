'use client'

import { useSyncExternalStore, type ReactNode } from 'react'

const never = () => (): void => undefined

/** The visitor's year, so that a page rendered in December is right in January. */
export function CurrentYear({ rendered }: { rendered: number }): ReactNode {
  const year = useSyncExternalStore(
    never,
    () => new Date().getFullYear(),
    () => rendered,
  )
  // In an element of its own, since a page's translator replaces bare text that React would update.
  return <span>{year}</span>
}
