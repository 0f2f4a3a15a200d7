import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

export interface Phone {
  /** With the extension, if there is one. */
  display: string
  /** Without the extension. */
  e164: string
  /** A tel: link that dials the number and then the extension. */
  href: string
}

/** A number with no country code is read as a US one. */
export function parsePhone(text: string): Phone | undefined {
  // Numbers copied from a contacts app arrive wrapped in invisible direction marks.
  const typed = text.replace(/\p{Cf}/gu, '').trim()
  // The parser refuses an extension in brackets, as in "555-0177 (ext. 12)".
  const number = typed.replace(/^tel:/i, '').replace(/\(([a-z][^()]*)\)$/i, '$1')
  const phone = parsePhoneNumberFromString(number, { defaultCountry: 'US', extract: false })
  if (!phone?.isValid()) return undefined
  const domestic = phone.countryCallingCode === '1'
  return {
    display: domestic ? phone.formatNational() : phone.formatInternational(),
    e164: phone.number,
    // A comma is a phone's own sign for "pause, then dial on". Not every phone reads ";ext=".
    href: `tel:${phone.number}${phone.ext ? `,${phone.ext}` : ''}`,
  }
}
