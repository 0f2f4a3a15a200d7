import type { CustomValidator } from 'sanity'
import { PLACEHOLDERS, unknownPlaceholders } from '@/domain/placeholders'
import { isBlank } from '@/domain/untrusted'

type TextValidator = CustomValidator<string | undefined>

/** Accepts what the site's own parser accepts, so Studio and the pages never disagree. */
export function readableBy(parse: (text: string) => unknown, advice: string): TextValidator {
  return (text) => !text?.trim() || parse(text) !== undefined || advice
}

/** An editor could not fix a hidden field, and the site does not show one. */
export function filledIn(advice: string): TextValidator {
  return (text, { hidden }) => hidden || !isBlank(text) || advice
}

export function checkPlaceholders(text: string | undefined): true | string {
  const [unknown] = unknownPlaceholders(text ?? '')
  return !unknown || `${unknown} is not a placeholder. Use one of ${PLACEHOLDERS.join(', ')}.`
}
