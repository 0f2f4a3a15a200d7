export const MAX_CALL_SECONDS = 600
