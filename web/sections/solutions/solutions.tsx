import { Check } from 'lucide'
import type { ReactNode } from 'react'
import type { SectionIntro, Solution } from '@/domain/content'
import { Icon } from '@/ui/icon'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'
import { Layers } from './layers'

export interface SolutionsData extends SectionIntro {
  items: Solution[]
}

export function Solutions({ id, data }: SectionProps<SolutionsData>): ReactNode {
  const { items } = data
  return (
    <Section
      id={id}
      className="grid grid-cols-1 gap-x-20 gap-y-6 sm:gap-y-10 lg:grid-cols-[2fr_3fr]"
    >
      <SectionHeading intro={data} layout="aside" />
      <div className="border-b border-line">
        {items.map(({ id: key, title, description, deliverables }, index) => (
          <article
            key={key}
            {...REVEALED}
            className="grid grid-cols-[auto_1fr] items-center gap-x-4 border-t border-line py-5 sm:gap-x-10 sm:py-8"
          >
            <Layers count={items.length} lit={index} />
            <h3 className="text-xl font-medium tracking-tight sm:self-end sm:text-2xl">{title}</h3>
            <div className="max-sm:col-span-full sm:self-start">
              {description && (
                <p className="mt-2 text-pretty text-muted max-sm:text-[0.9375rem]">{description}</p>
              )}
              {deliverables.length > 0 && (
                <ul className="mt-3 grid gap-x-4 gap-y-1.5 text-sm sm:mt-4 sm:grid-cols-3">
                  {deliverables.map((deliverable) => (
                    <li key={deliverable} className="flex gap-1.5">
                      <Icon of={Check} className="mt-0.5 size-4 text-glow" />
                      {deliverable}
                    </li>
                  ))}
                </ul>
              )}
            </div>
          </article>
        ))}
      </div>
    </Section>
  )
}
