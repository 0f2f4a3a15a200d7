/** What is left of an address or an event once anything that could name a person is gone. */
import { GOOGLE_CLICK_ID_NAMES } from '@/domain/leads/campaign'
import type { EventDetails } from './track'

const KEYWORD = /^[a-z][a-z_-]{0,39}$/
const SLUG = /^[a-z\d][a-z\d_-]{0,119}$/
/** Seven digits or more, or three runs of digits in one word: a phone number, or somebody's id. */
const IDENTIFIER = /^(\D*\d){7}|\d[a-z]+\d+[a-z]+\d/
const CAMPAIGN_PARAMETER = /^utm_(source|medium|campaign|term|content)$/
const CAMPAIGN_VALUE = /^[\p{L}\d _.-]{1,100}$/u
const PHONE_NUMBER = /(\d[ _.-]*){10}/

const isPageName = (part: string) => SLUG.test(part) && !IDENTIFIER.test(part)

/** Keeps plain page names and campaign labels, and Google's ad click ids if marketing is allowed. */
export function anonymousAddress(address: string, marketing: boolean): string {
  const { origin, pathname, searchParams } = new URL(address)
  const path = pathname.replace(/[^/]+/g, (part) => (isPageName(part) ? part : 'redacted'))
  const kept = [...searchParams].filter(([name, value]) =>
    GOOGLE_CLICK_ID_NAMES.includes(name)
      ? marketing && /^[\w-]+$/.test(value)
      : CAMPAIGN_PARAMETER.test(name) && CAMPAIGN_VALUE.test(value) && !PHONE_NUMBER.test(value),
  )
  return origin + path + (kept.length > 0 ? `?${new URLSearchParams(kept)}` : '')
}

export const anonymousDetails = (details: EventDetails): EventDetails =>
  Object.fromEntries(
    Object.entries(details).filter(([, value]) =>
      typeof value === 'string' ? KEYWORD.test(value) : value !== undefined,
    ),
  )
