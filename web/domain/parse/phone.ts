import { parsePhoneNumberFromString } from 'libphonenumber-js/min'
import type { Contact } from '../content'

/** A number with no country code is read as a US one. */
export function parsePhone(text: string): Contact['phone'] | undefined {
  // Numbers copied from a contacts app arrive wrapped in invisible direction marks.
  const typed = text.replace(/\p{Cf}/gu, '').trim()
  const phone = parsePhoneNumberFromString(typed.replace(/^tel:/i, ''), {
    defaultCountry: 'US',
    extract: false,
  })
  if (!phone?.isValid()) return undefined
  const domestic = phone.countryCallingCode === '1'
  return {
    display: domestic ? phone.formatNational() : phone.formatInternational(),
    e164: phone.number,
  }
}
