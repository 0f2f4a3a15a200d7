import { ArrowRight } from 'lucide'
import type { ReactNode } from 'react'
import type { SectionIntro, Settings } from '@/domain/content'
import { Icon } from '@/ui/icon'
import { Link } from '@/ui/link'
import { Section, SectionHeading } from '@/ui/section'
import { Strands } from '@/ui/strands'

interface Props {
  intro: SectionIntro
  settings: Settings
  status: ReactNode
}

export function Contact({ intro, settings, status }: Props): ReactNode {
  const { bookingLabel, email, phone } = settings
  // At least a screen tall with the footer, so that its link can bring it to the top.
  return (
    <Section id="contact" className="min-h-[calc(100lvh-24rem)]">
      <div className="panel grid justify-items-center overflow-hidden border-glow/25 bg-radial-[90%_80%_at_50%_100%] from-accent/35 to-transparent pt-14 sm:pt-24">
        <div className="px-6">
          <SectionHeading intro={intro} layout="centred" />
        </div>
        <Link href="/book-call" className="button button-primary mx-4 min-h-13 text-base sm:px-7">
          {bookingLabel}
          <Icon of={ArrowRight} />
        </Link>
        <Strands className="h-28 w-full sm:h-56" />
        <div className="flex w-full flex-wrap items-center gap-x-8 gap-y-3 border-t border-line bg-ground/50 px-8 py-5 text-center text-[0.9375rem] max-md:flex-col">
          <a href={`mailto:${email}`} className="link wrap-anywhere">
            {email}
          </a>
          <a href={phone.href} className="link">
            {phone.display}
          </a>
          <div className="md:ml-auto md:text-right">{status}</div>
        </div>
      </div>
    </Section>
  )
}
