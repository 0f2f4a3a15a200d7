import type { ReactNode } from 'react'
import { CLICK_ID_NAMES, UTM_NAMES } from '@/domain/leads/campaign'
import { ARRIVAL_KEY } from './arrival'

/**
 * The visit's first page is its arrival, and a later link with another campaign replaces it. Only
 * campaign parameters are kept of the address, and no query of the referrer: either may name a person.
 */
export const ARRIVAL_SCRIPT = String.raw`try {
const query = (location.search.match(/[?&](${[...UTM_NAMES, ...CLICK_ID_NAMES].join('|')})=[^&]+/g) ?? []).join('').slice(1)
const from = document.referrer.split(/[?#]/)[0]
const referrer = from.startsWith(location.origin + '/') ? '' : from
window.arrivalRecord = JSON.stringify({ query, page: location.pathname, referrer, at: new Date() })
const earlier = JSON.parse(sessionStorage.getItem('${ARRIVAL_KEY}'))
if (!earlier || (query && query !== earlier.query)) sessionStorage.setItem('${ARRIVAL_KEY}', window.arrivalRecord)
} catch {}`

/** Inline, so that it has run before the visitor can leave the page that they landed on. */
export function ArrivalCapture(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: ARRIVAL_SCRIPT }} />
}
