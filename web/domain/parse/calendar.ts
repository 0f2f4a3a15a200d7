/** The IANA name for "America/Chicago" or "america/los angeles". */
export function parseTimeZone(text: string): string | undefined {
  const name = text.trim().replaceAll(' ', '_')
  // Intl also takes abbreviations, but reads "EST" as Panama, where the clocks never change.
  if (!/^([a-z_]+\/.+|utc)$/i.test(name)) return undefined
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

/** A YYYY-MM-DD date that exists. */
export function parseDate(text: string): string | undefined {
  const date = text.trim()
  const instant = new Date(`${date}T00:00:00Z`)
  if (Number.isNaN(instant.getTime())) return undefined
  return instant.toISOString().slice(0, 10) === date ? date : undefined
}
