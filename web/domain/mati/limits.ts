export const MAX_CALL_SECONDS = 600

/** What one network address may use in 24 hours. The whole site's limit is a setting. */
export const VISITOR_LIMITS = { minutes: 40, calls: 12 }

/** How long a conversation that no lead refers to, or an unanswered question, is kept. */
export const RETENTION_DAYS = 30
