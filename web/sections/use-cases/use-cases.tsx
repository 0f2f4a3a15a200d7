import type { ReactNode } from 'react'
import type { SectionIntro, UseCaseTab } from '@/domain/content'
import { Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'
import { UseCaseBrowser } from './use-case-browser'

export interface UseCasesData extends SectionIntro {
  tabs: UseCaseTab[]
}

export function UseCases({ id, data }: SectionProps<UseCasesData>): ReactNode {
  return (
    <Section id={id}>
      <SectionHeading intro={data} layout="centred" />
      {data.tabs.length > 0 && <UseCaseBrowser sectionId={id} tabs={data.tabs} />}
    </Section>
  )
}
