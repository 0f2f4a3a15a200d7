'use client'

import { type ReactNode, use, useEffect } from 'react'

// On the server, a rule in next.config.ts makes this import the compiled text.
const compiled = typeof window === 'undefined' ? import('./site.css') : undefined

/**
 * Puts the site's stylesheet in the page's head, since on a slow line a separate file queues behind
 * the scripts and holds up the first paint. This is a client component so that the text is sent
 * once: a server component's output is repeated in the page's data.
 */
export function SiteStyles(): ReactNode {
  useEffect(() => {
    // Next draws some error pages wholly in the browser, and `next dev` updates only a linked file.
    const inline = document.querySelector('style[data-precedence=site]')
    if (inline && process.env.NODE_ENV === 'production') return
    void import('./site.css').then(() => inline?.remove())
  }, [])

  return (
    compiled && (
      <style href="site" precedence="site">
        {use(compiled).default}
      </style>
    )
  )
}
