import type { ReactNode } from 'react'
import type { HomePage } from '@/domain/content'
import { Section, SectionHeading } from '@/ui/section'
import { UseCaseBrowser } from './use-case-browser'

export function UseCases({ useCases }: Pick<HomePage, 'useCases'>): ReactNode {
  return (
    <Section id="use-cases">
      <SectionHeading intro={useCases} layout="centred" />
      {useCases.tabs.length > 0 && <UseCaseBrowser tabs={useCases.tabs} />}
    </Section>
  )
}
