import { LIFETIMES, SECONDS_A_DAY, type ConsentPolicy } from './policy'

export interface Consent {
  analytics: boolean
  marketing: boolean
}

export interface ConsentRecord extends Consent {
  necessary: true
  /** When it was saved, as an ISO date and time. */
  timestamp: string
}

export interface Decision {
  record: ConsentRecord
  /** What the consent cookie becomes. Left out when the cookie is not to be set. */
  cookie?: boolean
}

export interface BrowserState {
  now: number
  /** The browser sends Global Privacy Control, an opt-out of marketing that no button overrides. */
  gpc: boolean
}

/** One of the banner's two answers, or the dialog's toggles. */
export type Answer = 'accept' | 'reject' | Consent

export function decide(
  answer: Answer,
  { now, gpc }: BrowserState,
  { dismissOnSave }: Pick<ConsentPolicy, 'dismissOnSave'>,
): Decision {
  const saved = typeof answer === 'object'
  const analytics = saved ? answer.analytics : answer === 'accept'
  const marketing = !gpc && (saved ? answer.marketing : answer === 'accept')
  return {
    record: { necessary: true, analytics, marketing, timestamp: new Date(now).toISOString() },
    cookie: saved && !dismissOnSave ? undefined : analytics || marketing,
  }
}

/** Anything but a whole, well-typed record counts as no record. */
export function parseRecord(stored: string | null): ConsentRecord | undefined {
  try {
    const { necessary, analytics, marketing, timestamp } = JSON.parse(stored ?? '') as Record<
      string,
      unknown
    >
    if (necessary !== true || typeof analytics !== 'boolean' || typeof marketing !== 'boolean')
      return
    if (typeof timestamp !== 'string' || !/^\d{4}-\d\d-\d\dT/.test(timestamp)) return
    return { necessary, analytics, marketing, timestamp: new Date(timestamp).toISOString() }
  } catch {
    return
  }
}

/** How much longer a category stays allowed; 0 when it is not. */
export function secondsLeft(
  record: ConsentRecord | undefined,
  category: keyof Consent,
  now: number,
): number {
  if (!record?.[category]) return 0
  const age = Math.floor((now - Date.parse(record.timestamp)) / 1000)
  // A clock may be put back a little, but a record from the far future would never run out.
  if (age < -SECONDS_A_DAY) return 0
  return Math.max(0, LIFETIMES[category].days * SECONDS_A_DAY - Math.max(0, age))
}

export function consentInForce(
  record: ConsentRecord | undefined,
  { now, gpc }: BrowserState,
): Consent {
  return {
    analytics: secondsLeft(record, 'analytics', now) > 0,
    marketing: !gpc && secondsLeft(record, 'marketing', now) > 0,
  }
}
