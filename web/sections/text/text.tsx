import type { ReactNode } from 'react'
import type { RichText, SectionIntro, SiteLink } from '@/domain/content'
import { Prose } from '@/ui/prose'
import { ButtonLink, Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'

export interface TextData extends SectionIntro {
  body: RichText
  action?: SiteLink
}

export function Text({ id, data }: SectionProps<TextData>): ReactNode {
  const { title, body, action } = data
  const hasColumns = title && body.length > 0
  return (
    <Section
      id={id}
      className={`grid grid-cols-1 gap-x-20 gap-y-6 ${hasColumns ? 'lg:grid-cols-[2fr_3fr]' : ''}`}
    >
      <SectionHeading intro={data} layout="aside" />
      <div className="min-w-0 empty:hidden">
        {body.length > 0 && (
          <div className="prose mb-8 last:mb-0">
            <Prose text={body} raiseHeadings={!title} />
          </div>
        )}
        {action && <ButtonLink link={action} className="button-primary" />}
      </div>
    </Section>
  )
}
