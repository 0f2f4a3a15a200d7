import type { ReactNode } from 'react'
import type { HomePage } from '@/domain/content'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import { Figure } from './figure'

export function WhyChoose({ whyChoose }: Pick<HomePage, 'whyChoose'>): ReactNode {
  return (
    <Section id="why-choose">
      <SectionHeading intro={whyChoose} layout="centred" />
      <div {...REVEALED} className="reasons">
        {whyChoose.items.map(({ id, title, description }, index) => (
          <article key={id}>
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
