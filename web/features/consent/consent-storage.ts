import {
  consentInForce,
  parseRecord,
  type BrowserState,
  type Consent,
  type ConsentRecord,
  type Decision,
} from './consent-record'
import { ANSWERED, consentCookies } from './cookies'
import { CONSENT_KEY, POLICY } from './policy'

/** Browsers that block storage or cookies throw when they are touched. */
export function unlessBlocked<T>(touch: () => T): T | undefined {
  try {
    return touch()
  } catch {
    return undefined
  }
}

/** The latest decision in any open tab, so that it holds even where nothing can be stored. */
let remembered: Decision | undefined

export function remember(decision: Decision | undefined): void {
  remembered = decision
}

export function saveDecision(decision: Decision): void {
  remember(decision)
  const { record, cookie } = decision
  if (cookie !== undefined) {
    writeCookies(consentCookies(cookie, location.protocol === 'https:', POLICY))
  }
  try {
    localStorage.setItem(CONSENT_KEY, JSON.stringify(record))
  } catch {
    // With storage full, an earlier yes must not outlive this answer.
    unlessBlocked(() => localStorage.removeItem(CONSENT_KEY))
  }
}

export const readCookies = (): string => unlessBlocked(() => document.cookie) ?? ''

export function writeCookies(cookies: string[]): void {
  for (const cookie of cookies) unlessBlocked(() => (document.cookie = cookie))
}

export const hasAnswered = (): boolean =>
  remembered?.cookie !== undefined || ANSWERED.test(readCookies())

export function readRecord(): ConsentRecord | undefined {
  const stored = unlessBlocked(() => parseRecord(localStorage.getItem(CONSENT_KEY)))
  if (!stored || !remembered) return stored ?? remembered?.record
  return stored.timestamp > remembered.record.timestamp ? stored : remembered.record
}

export const readBrowserState = (): BrowserState => ({
  now: Date.now(),
  gpc: 'globalPrivacyControl' in navigator && navigator.globalPrivacyControl === true,
})

/** What the visitor allows at this moment. For the browser only. */
export const readConsent = (): Consent => consentInForce(readRecord(), readBrowserState())

/** True after a no, or with Global Privacy Control. A visitor who has not answered has not refused. */
export function hasRefusedMarketing(): boolean {
  const record = readRecord()
  const refused = record ? !record.marketing : ANSWERED.exec(readCookies())?.[3] === 'false'
  return refused || readBrowserState().gpc
}
