import { Activity, type ReactNode } from 'react'
import type { SectionIntro } from '@/domain/content'
import { REVEALED } from './revealed'

interface SectionProps {
  id: string
  className?: string
  children: ReactNode
}

export function Section({ id, className = '', children }: SectionProps): ReactNode {
  return (
    <section
      id={id}
      className={`late-layout page-width pt-10 pb-16 outline-none sm:pb-28 lg:pb-36 ${className}`}
    >
      {/* React hydrates each Activity in a short task of its own. */}
      <Activity>{children}</Activity>
    </section>
  )
}

const LAYOUTS = {
  split: 'mb-10 grid items-end gap-x-16 lg:mb-14 lg:grid-cols-[3fr_2fr]',
  centred: 'mx-auto mb-10 grid max-w-3xl justify-items-center text-center lg:mb-14',
  stacked: '',
}

interface HeadingProps {
  intro: SectionIntro
  layout?: keyof typeof LAYOUTS
}

export function SectionHeading({ intro, layout = 'split' }: HeadingProps): ReactNode {
  return (
    <header {...REVEALED} className={LAYOUTS[layout]}>
      <div>
        {intro.eyebrow && <p className="eyebrow mb-4">{intro.eyebrow}</p>}
        <h2 className="text-title">{intro.title}</h2>
      </div>
      {intro.lead && (
        <p className="mt-5 max-w-xl text-pretty text-muted sm:text-lg">{intro.lead}</p>
      )}
    </header>
  )
}
