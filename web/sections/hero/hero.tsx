import { ArrowDown } from 'lucide'
import type { ReactNode } from 'react'
import type { Hero as HeroContent } from '@/domain/content'
import { PauseButton } from '@/features/motion/pause-button'
import { Rotation } from '@/features/motion/rotation'
import { Icon } from '@/ui/icon'
import { Strands } from '@/ui/strands'
import { Shader } from './shader'
import { Ticker } from './ticker'

interface Props {
  hero: HeroContent
  voiceDemo: ReactNode
}

export function Hero({ hero, voiceDemo }: Props): ReactNode {
  return (
    <section id="hero" className="hero">
      <div className="page-width flex grow flex-col items-center justify-center pt-28 text-center lg:pt-32">
        <h1 className="max-w-full text-display">
          <Rotation items={hero.rotatingWords} className="hero-word" /> {hero.headline}
        </h1>
        {hero.lead && (
          <p className="mt-5 max-w-xl text-pretty text-muted sm:mt-7 sm:text-xl">{hero.lead}</p>
        )}
        <div className="relative mt-8 w-full sm:mt-14">
          <div aria-hidden className="hero-backdrop">
            <Strands className="hero-still" />
            <Shader />
          </div>
          {voiceDemo}
        </div>
      </div>

      <div className="page-width flex flex-wrap items-end justify-center gap-x-10 gap-y-7 py-8 sm:justify-between">
        <ul className="flex gap-x-8 max-sm:text-center sm:gap-x-12">
          {hero.claims.map(({ value, label }) => (
            <li key={label} className="text-sm text-muted">
              <span className="block text-4xl font-medium tracking-tighter text-ink">{value}</span>{' '}
              {label}
            </li>
          ))}
        </ul>
        <a href="#roi-calculator" className="button button-secondary">
          {hero.roiLabel}
          <Icon of={ArrowDown} />
        </a>
      </div>

      <div className="border-y border-line bg-ground/60">
        <div className="page-width flex min-h-14 items-center gap-2">
          <Ticker claims={hero.ticker} />
          <PauseButton />
        </div>
      </div>
    </section>
  )
}
