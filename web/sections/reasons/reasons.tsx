import type { ReactNode } from 'react'
import type { Card, SectionIntro } from '@/domain/content'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'
import { Figure } from './figure'

export interface ReasonsData extends SectionIntro {
  items: Card[]
}

export function Reasons({ id, data }: SectionProps<ReasonsData>): ReactNode {
  return (
    <Section id={id}>
      <SectionHeading intro={data} layout="centred" />
      <div {...REVEALED} className="reasons">
        {data.items.map(({ id: key, title, description }, index) => (
          <article key={key}>
            <Figure index={index} />
            <div>
              <h3 className="text-[1.0625rem] font-medium tracking-tight">{title}</h3>
              {description && (
                <p className="mt-2 text-[0.9375rem] text-pretty text-muted">{description}</p>
              )}
            </div>
          </article>
        ))}
      </div>
    </Section>
  )
}
