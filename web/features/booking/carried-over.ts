import { visitorDetails } from '@/features/leads/captured'
import { currentEstimate } from '@/features/roi/calculator-state'
import { summarizeEstimate } from '@/domain/pricing/summary'
import { CAMPAIGN_KEY, parseCampaign, type Campaign } from './campaign'

/** What the visitor has already told the site, so that booking need not ask again. */
export interface CarriedOver {
  email?: string
  estimate?: string
  campaign: Campaign
}

function landingQuery() {
  try {
    return sessionStorage.getItem(CAMPAIGN_KEY) ?? ''
  } catch {
    // With storage blocked, the address that this document was first loaded from still has it.
    const [landing] = performance.getEntriesByType('navigation')
    return landing ? new URL(landing.name).search : ''
  }
}

/** For the browser only. */
export function readCarriedOver(): CarriedOver {
  const estimate = currentEstimate()
  return {
    email: visitorDetails.get().email,
    estimate: estimate && summarizeEstimate(estimate),
    campaign: parseCampaign(location.search, landingQuery()),
  }
}
