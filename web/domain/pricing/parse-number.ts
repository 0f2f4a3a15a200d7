export type Unreadable = 'empty' | 'negative' | 'ambiguous' | 'not-a-number'

const DECORATED = /^(?:US)?\$?\s*(.*?)\s*(k)?$/is
const PLAIN = /^(?:\d+\.?\d*|\.\d+)$/
const GROUPED = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\s\d{3})+)(?:\.\d*)?$/
/** Five in Dallas, and five thousand in Berlin. */
const DOT_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/
/** "About 200" and "200+" are estimates of one number, which is all that a calculator needs. */
const ROUGHLY_BEFORE =
  /^(?:[~∼～≈≃]|(?:about|around|roughly|approximately|approx\.?|circa|ca?\.|maybe|at least)(?![a-z]))\s*/i
const ROUGHLY_AFTER = /\s*(?:\+|plus|-?ish|or so|or more)$/i
/** "50-100" and "<50" leave open which number is meant. */
const RANGE = /^(?:between |from )?\$?\d[\d.,]*\s*k?\s*(?:[-–—~/]|to|or|and)\s*\$?\d[\d.,]*\s*k?$/i
const BOUND =
  /^(?:[<>≤≥]=?|under|over|below|above|up to|at most|(?:less|fewer|more) than)\s*\$?\d|\d\s*k? or (?:less|fewer)$/i
const LONGEST = 60

/** Reads a number as people type or paste it, and never guesses between two readings. */
export function parseNumber(text: string): number | Unreadable {
  const entry = text.trim()
  if (!entry) return 'empty'
  if (entry.length > LONGEST) return 'not-a-number'

  const typed = entry.replace(ROUGHLY_BEFORE, '').replace(ROUGHLY_AFTER, '')
  if (RANGE.test(typed) || BOUND.test(typed)) return 'ambiguous'
  if (/^\$?\s*[-−–(][\s$]*\.?\d/.test(typed)) return 'negative'

  const [, digits = '', thousands] = DECORATED.exec(typed) ?? []
  if (DOT_OR_THOUSANDS.test(digits)) return 'ambiguous'
  if (PLAIN.test(digits) || GROUPED.test(digits)) {
    return Number(digits.replace(/[,\s]/g, '') + (thousands ? 'e3' : ''))
  }
  return /^[\d.,'\s]+$/.test(digits) && /\d/.test(digits) ? 'ambiguous' : 'not-a-number'
}

/** Plain digits that `parseNumber` reads back as the same number. */
export function writeNumber(value: number): string {
  const text = String(value).includes('e') ? value.toFixed(20) : String(value)
  return DOT_OR_THOUSANDS.test(text) ? `${text}0` : text
}
