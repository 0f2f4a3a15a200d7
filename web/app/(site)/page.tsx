import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { readConfig } from '@/config/env'
import { content, published } from '@/app/content'
import { Contact } from '@/sections/contact/contact'
import { Hero } from '@/sections/hero/hero'
import { OpenStatus } from '@/features/hours/open-status'
import { RevealOnScroll } from '@/features/motion/reveal-on-scroll'
import { RoiCalculator } from '@/sections/calculator/roi-calculator'
import { businessData } from '@/features/seo/business-data'
import { JsonLd } from '@/features/seo/json-ld'
import { pageMetadata } from '@/features/seo/page-metadata'
import { Services } from '@/sections/services/services'
import { Solutions } from '@/sections/solutions/solutions'
import { UseCases } from '@/sections/use-cases/use-cases'
import { VoiceDemo } from '@/features/voice/voice-demo'
import { WhyChoose } from '@/sections/reasons/reasons'
import { Section, SectionHeading } from '@/ui/section'

export async function generateMetadata(): Promise<Metadata> {
  const [home, settings] = await Promise.all([published.home(), published.settings()])
  return pageMetadata(home.seo, '/', settings)
}

export default async function Home(): Promise<ReactNode> {
  const [home, settings, publicHome, publicSettings] = await Promise.all([
    content.home(),
    content.settings(),
    published.home(),
    published.settings(),
  ])
  const { siteUrl } = readConfig()

  return (
    <div>
      <Hero hero={home.hero} voiceDemo={<VoiceDemo />} />
      <Services services={home.services} />
      <UseCases useCases={home.useCases} />
      <Solutions solutions={home.solutions} />
      <WhyChoose whyChoose={home.whyChoose} />
      <Section id="roi-calculator">
        <SectionHeading intro={home.roi} />
        <RoiCalculator settings={settings} />
      </Section>
      <Contact
        intro={home.contact}
        settings={settings}
        status={<OpenStatus hours={settings.hours} />}
      />
      <RevealOnScroll />
      <JsonLd data={businessData(publicSettings, publicHome, siteUrl, new Date())} />
    </div>
  )
}
