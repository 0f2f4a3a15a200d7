import type { Metadata } from 'next'
import type { ReactNode } from 'react'

export const metadata: Metadata = {
  title: 'Site editor',
  referrer: 'same-origin',
  robots: 'noindex',
}

/** A root layout of its own, so that Studio gets none of the site's styles or scripts. */
export default function StudioLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" style={{ colorScheme: 'light dark' }}>
      <body
        style={{ margin: 0, height: '100dvh', overscrollBehavior: 'none', fontFamily: 'system-ui' }}
      >
        <noscript>The site editor needs JavaScript.</noscript>
        {children}
      </body>
    </html>
  )
}
