import type { ReactNode } from 'react'
import type { HomePage, Miniature } from '@/domain/content'
import { REVEALED } from '@/ui/revealed'
import { Section, SectionHeading } from '@/ui/section'
import { CallMiniature } from './call-miniature'
import { ChatMiniature } from './chat-miniature'
import { PipelineMiniature } from './pipeline-miniature'
import { SlideshowMiniature } from './slideshow-miniature'

function miniatureOf(miniature: Miniature): ReactNode {
  switch (miniature.kind) {
    case 'call':
      return <CallMiniature {...miniature} />
    case 'chat':
      return <ChatMiniature {...miniature} />
    case 'pipeline':
      return <PipelineMiniature {...miniature} />
    case 'slideshow':
      return <SlideshowMiniature {...miniature} />
  }
}

export function Services({ services }: Pick<HomePage, 'services'>): ReactNode {
  return (
    <Section id="services">
      <SectionHeading intro={services} />
      <div className="bento">
        {services.items.map(({ id, title, description, miniature }) => (
          <article key={id} {...REVEALED} className="late-layout panel">
            <div className="p-6 sm:p-8">
              <h3 className="text-xl font-medium tracking-tight sm:text-2xl">{title}</h3>
              {description && <p className="mt-2 max-w-lg text-pretty text-muted">{description}</p>}
            </div>
            {miniature && miniatureOf(miniature)}
          </article>
        ))}
      </div>
    </Section>
  )
}
