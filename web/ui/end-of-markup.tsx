import type { ReactNode } from 'react'

/**
 * Holds the first paint until the browser has read this far. Whatever is centred or stacked from
 * the bottom would otherwise jump as the rest of it arrives. A page that opens at its hero waits
 * only for that: see late-layout/boot.tsx.
 */
export function EndOf({ part }: { part: 'hero' | 'markup' }): ReactNode {
  return (
    <>
      <link rel="expect" href={`#end-of-${part}`} blocking="render" />
      <span id={`end-of-${part}`} hidden />
    </>
  )
}
