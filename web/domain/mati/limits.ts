export const MAX_CALL_SECONDS = 600

/** What one network address may use in 24 hours. The whole site's limit is a setting. */
export const VISITOR_LIMITS = { minutes: 40, calls: 12 }

/** How long a conversation that no lead refers to, or an unanswered question, is kept. */
export const RETENTION_DAYS = 30

/** Why the server starts no call, with the status that it answers. The page has words for each. */
export const CALL_REFUSALS = {
  'turned-off': 503,
  'visitor-limit': 429,
  'day-limit': 429,
  busy: 429,
  'no-assistant': 503,
  'bad-key': 502,
  'no-credit': 502,
  unavailable: 503,
}

export type CallRefusal = keyof typeof CALL_REFUSALS
