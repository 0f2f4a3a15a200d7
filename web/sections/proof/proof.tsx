import type { ReactNode } from 'react'
import type { Picture as PictureData, SectionIntro } from '@/domain/content'
import { Picture } from '@/ui/picture'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import type { SectionProps } from '../define'

export interface ProofData extends SectionIntro {
  quotes: { quote: string; name: string; role?: string; picture?: PictureData }[]
}

/** The first quote has a row to itself. The rest grow to fill theirs, so none is left alone. */
export function Proof({ id, data }: SectionProps<ProofData>): ReactNode {
  return (
    <Section id={id}>
      <SectionHeading intro={data} />
      <div className="flex flex-wrap gap-4">
        {data.quotes.map(({ quote, name, role, picture }, index) => (
          <figure
            key={index}
            {...REVEALED}
            className="group panel flex min-w-0 grow basis-80 flex-col justify-between gap-6 from-accent/25 to-transparent p-6 first:basis-full first:bg-radial-[70%_120%_at_0_0] sm:p-8 lg:first:p-14"
          >
            <blockquote className="max-w-4xl text-pretty group-first:text-xl group-first:tracking-tight sm:group-first:text-3xl sm:group-first:leading-snug">
              {quote}
            </blockquote>
            <figcaption className="flex items-center gap-3 text-sm text-muted">
              {picture && (
                <Picture of={picture} sizes="44px" className="size-11 max-w-none rounded-full" />
              )}
              <span className="min-w-0">
                <b className="block font-medium text-ink">{name}</b> {role}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  )
}
