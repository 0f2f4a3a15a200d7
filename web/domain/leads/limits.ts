export const LEAD_LIMITS = {
  bodyBytes: 16 * 1024,
  nameLength: 200,
  noteLength: 2000,
  contextKeys: 40,
  contextTextLength: 1000,
  perAddressPerMinute: 300,
  perInstancePerMinute: 3000,
} as const

/** A name that no browser's autofill recognises, so only a script fills it in. */
export const HONEYPOT_FIELD = 'referralSlip'

export const SEND_FAILED = 'Failed to send email'
