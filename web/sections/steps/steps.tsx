import type { ReactNode } from 'react'
import type { Card, SectionIntro } from '@/domain/content'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'

export interface StepsData extends SectionIntro {
  items: Card[]
}

/** Rows of three or of four, whichever leaves the last row fuller. */
function columnsFor(count: number): string {
  if (count <= 2) return count === 2 ? 'md:grid-cols-2' : ''
  const gaps = (columns: number) => (columns - (count % columns)) % columns
  return gaps(4) <= gaps(3) ? 'md:grid-cols-2 lg:grid-cols-4' : 'md:grid-cols-3'
}

export function Steps({ id, data }: SectionProps<StepsData>): ReactNode {
  return (
    <Section id={id}>
      <SectionHeading intro={data} />
      <ol className={`grid grid-cols-1 gap-x-5 md:gap-y-14 ${columnsFor(data.items.length)}`}>
        {data.items.map(({ title, description }, index) => (
          <li key={index} {...REVEALED} className="group flex gap-5 md:flex-col">
            <div
              aria-hidden
              className="flex items-center gap-2 max-md:flex-col max-md:pb-2 md:gap-5"
            >
              <span className="grid size-10 shrink-0 place-items-center rounded-full border border-glow/40 bg-accent/15 font-medium text-glow tabular-nums group-last:border-transparent group-last:bg-accent group-last:text-white">
                {index + 1}
              </span>
              <span className="grow from-glow/50 to-line group-last:hidden max-md:w-px max-md:bg-linear-to-b md:h-px md:bg-linear-to-r" />
            </div>
            <div className="max-w-xl min-w-0 max-md:pt-1.5 max-md:pb-8 max-md:group-last:pb-0 md:pr-5">
              <h3 className="text-xl font-medium tracking-tight">{title}</h3>
              {description && <p className="mt-2 text-pretty text-muted">{description}</p>}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  )
}
