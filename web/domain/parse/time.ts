const MINUTES_IN_DAY = 24 * 60
const NAMED_TIMES = new Map([
  ['noon', 12 * 60],
  ['midnight', 0],
])
const CLOCK = /^(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?)?(?:([ap])\.?(?:m\.?)?)?$/

/** Minutes after midnight for "9am", "9:00 AM", "09:00", "18.30", "noon" and the like. */
export function parseTime(text: string): number | undefined {
  const compact = text.toLowerCase().replace(/(?<!\d)\s+|\s+(?!\d)/g, '')
  const match = CLOCK.exec(compact)
  if (!match) return NAMED_TIMES.get(compact)

  const [, hourText, minuteText = '0', half] = match
  const hour = Number(hourText)
  if (half && (hour < 1 || hour > 12)) return undefined
  const hourOfDay = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour
  const minutes = hourOfDay * 60 + Number(minuteText)
  return minutes <= MINUTES_IN_DAY ? minutes : undefined
}

/** As `parseTime`, but midnight is the end of the day. */
export function parseClosingTime(text: string): number | undefined {
  const minutes = parseTime(text)
  return minutes === 0 ? MINUTES_IN_DAY : minutes
}
