import type { ReactNode } from 'react'
import { Strands } from './strands'

/** Heads a page whose first section has no headline of its own. */
export function PageHeader({ title }: { title: string }): ReactNode {
  return (
    <header className="relative isolate mb-2 overflow-hidden border-b border-line bg-radial-[60%_110%_at_85%_100%] from-accent/25 to-transparent sm:mb-12">
      <Strands className="absolute right-0 bottom-0 -z-10 h-28 w-3/5 [mask-image:linear-gradient(90deg,transparent,#000_80%)] opacity-70 sm:h-64" />
      <div className="page-width pt-28 pb-9 sm:pt-40 sm:pb-16">
        <h1 className="max-w-4xl text-headline">{title}</h1>
      </div>
    </header>
  )
}
