/** Keeps the banner, Google's tag and the cookies in step with the visitor's choice. */
import { storeArrivalAsAllowed } from '@/features/leads/arrival'
import { afterPaint } from '@/ui/after-paint'
import { createStore } from '@/ui/store'
import {
  consentInForce,
  decide,
  secondsLeft,
  type Answer,
  type ConsentRecord,
  type Decision,
} from './consent-record'
import {
  readBrowserState,
  hasAnswered,
  readCookies,
  readRecord,
  remember,
  saveDecision,
  unlessBlocked,
  writeCookies,
} from './consent-storage'
import { expireRefusedCookies } from './cookies'
import { createGoogleTag, type GoogleIds, type GoogleTag } from './google-tag'
import { CONSENT_KEY, POLICY } from './policy'
import { pendingEvents } from './track'

/** The last answer given on this page. */
export const lastAnswer = createStore<ConsentRecord | undefined>(undefined)

let tag: GoogleTag | undefined
let otherTabs: BroadcastChannel | undefined

/** Safe to call at any time. Every report passes through here, so a lapsed yes is never used. */
export function applyConsent(): void {
  const record = readRecord()
  const browser = readBrowserState()
  const consent = consentInForce(record, browser)
  const answered = hasAnswered()

  document.documentElement.toggleAttribute('data-consent-needed', !answered)
  tag?.update(consent, record?.timestamp)
  if (record || answered) {
    writeCookies(expireRefusedCookies(readCookies(), location.hostname, consent))
  }
  storeArrivalAsAllowed()

  const events = pendingEvents.get()
  tag?.report(events, consent, {
    analytics: secondsLeft(record, 'analytics', browser.now),
    marketing: secondsLeft(record, 'marketing', browser.now),
  })
  if (events.length > 0) pendingEvents.set([])
}

/** The answer holds at once. Loading Google's script and clearing cookies wait for a paint. */
export function saveAnswer(answer: Answer): void {
  const decision = decide(answer, readBrowserState(), POLICY)
  saveDecision(decision)
  tag?.update(decision.record, decision.record.timestamp)
  afterPaint(() => {
    otherTabs?.postMessage(decision)
    applyConsent()
    lastAnswer.set(decision.record)
  })
}

export function watchConsent(ids: GoogleIds): () => void {
  const watching = new AbortController()
  const adopt = (decision?: Decision) => {
    remember(decision)
    applyConsent()
  }
  const onStorage = ({ key, newValue }: StorageEvent) => {
    if (key !== null && key !== CONSENT_KEY) return
    if (newValue === null) adopt(undefined)
    else applyConsent()
  }

  tag ??= createGoogleTag(ids)
  // Storage events alone would miss tabs in a browser that blocks storage.
  otherTabs = unlessBlocked(() => new BroadcastChannel(CONSENT_KEY))
  otherTabs?.addEventListener('message', ({ data }: MessageEvent<Decision>) => adopt(data))
  addEventListener('storage', onStorage, watching)
  document.addEventListener('visibilitychange', applyConsent, watching)
  const unsubscribe = pendingEvents.subscribe(applyConsent)
  applyConsent()

  return () => {
    watching.abort()
    otherTabs?.close()
    unsubscribe()
  }
}
