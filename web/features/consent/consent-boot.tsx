import type { ReactNode } from 'react'
import { readConfig } from '@/config/env'
import { BOOT_SCRIPT } from './boot-script'
import { ConsentLoader } from './consent-loader'

export function ConsentBoot(): ReactNode {
  const { gaMeasurementId, googleAdsConversion } = readConfig()
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: BOOT_SCRIPT }} />
      <ConsentLoader measurementId={gaMeasurementId} adsConversion={googleAdsConversion} />
    </>
  )
}
