import type { ReactNode } from 'react'
import type { Settings } from '@/domain/content'
import { CampaignCapture } from '@/features/booking/campaign-capture'
import { ConsentBanner } from '@/features/consent/consent-banner'
import { ConsentBoot } from '@/features/consent/consent-boot'
import { CookiePreferencesButton } from '@/features/consent/cookie-preferences-button'
import { OpenStatus } from '@/features/hours/open-status'
import { OpeningHours } from '@/features/hours/opening-hours'
import { LeadPanels } from '@/features/leads/lead-panels'
import { Footer } from '@/features/navigation/footer'
import { Header } from '@/features/navigation/header'
import { VoiceDock } from '@/features/voice/voice-dock'
import { BottomStack } from '@/ui/bottom-stack'
import { EndOfMarkup } from '@/ui/end-of-markup'
import { geist } from '@/ui/font'
import { LateLayoutBoot } from '@/ui/late-layout/boot'
import './site.css'

interface Props {
  settings: Settings
  children: ReactNode
}

/** The document around every public page, the 404 included. */
export function SiteFrame({ settings, children }: Props): ReactNode {
  return (
    // Inline scripts mark <html> before React starts.
    <html
      lang="en"
      className={geist.variable}
      data-scroll-behavior="smooth"
      suppressHydrationWarning
    >
      <body className="flex min-h-svh flex-col">
        <ConsentBoot />
        <LateLayoutBoot />
        <Header settings={settings} />
        <main id="main" tabIndex={-1} className="grow outline-none">
          {children}
        </main>
        <Footer
          settings={settings}
          hours={<OpeningHours hours={settings.hours} />}
          status={<OpenStatus hours={settings.hours} />}
          cookiePreferences={<CookiePreferencesButton className="footer-link" />}
        />
        <BottomStack>
          <VoiceDock />
          <LeadPanels contactEmail={settings.email} />
          <ConsentBanner />
        </BottomStack>
        <CampaignCapture />
        <EndOfMarkup />
      </body>
    </html>
  )
}
