import type { ReactNode } from 'react'
import { readConfig } from '@/config/env'
import { ConsentLoader } from './consent-loader'
import { ANSWERED } from './cookies'

/**
 * Runs before the banner's first paint, so a visitor who has answered never sees it flash.
 * It also notes presses on the consent buttons, in case they come before the rest of the code does.
 */
const BOOT_SCRIPT = `{
const page = document.documentElement
let answered
try { answered = ${ANSWERED}.test(document.cookie) } catch {}
page.toggleAttribute('data-consent-needed', !answered)
page.toggleAttribute('data-gpc', navigator.globalPrivacyControl === true)
window.earlyConsentPresses = []
addEventListener('click', (event) => {
  const button = event.target.closest?.('[data-consent]')
  if (!button) return
  window.earlyConsentPresses?.push(button)
  if (button.dataset.consent !== 'customize') page.removeAttribute('data-consent-needed')
})
}`

export function ConsentBoot(): ReactNode {
  const { gaMeasurementId, googleAdsConversion } = readConfig()
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: BOOT_SCRIPT }} />
      <ConsentLoader measurementId={gaMeasurementId} adsConversion={googleAdsConversion} />
    </>
  )
}
