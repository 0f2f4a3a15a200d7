import { parseEmail } from './email'
import { parsePhone } from './phone'

const THIS_SITE = 'https://site.invalid'

/** A full web address. "calendly.com/team" gets its https:// added. */
export function parseWebAddress(text: string): string | undefined {
  const typed = text.trim()
  const address = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`
  if (/^[/\\]|\s/.test(typed) || !URL.canParse(address)) return undefined
  const url = new URL(address)
  const named = address === typed || /\.[a-z][a-z\d-]+$/.test(url.hostname)
  return named && !url.username && !url.password ? url.href : undefined
}

/** A path that stays on this site however a browser reads it, which "//host" and "/\host" do not. */
export function parseSitePath(text: string): string | undefined {
  const typed = text.trim()
  if (!typed.startsWith('/') || !URL.canParse(typed, THIS_SITE)) return undefined
  const { origin, pathname, search, hash } = new URL(typed, THIS_SITE)
  return origin === THIS_SITE && !pathname.startsWith('//') ? pathname + search + hash : undefined
}

/** A link's target: a web address, a path, an anchor, an email address or a phone number. */
export function parseLink(text: string): string | undefined {
  const typed = text.trim()
  if (typed.startsWith('#')) return /^#[\w-]+$/.test(typed) ? typed : undefined
  if (typed.startsWith('/')) return parseSitePath(typed)

  const [recipient = '', ...query] = typed.split('?')
  const email = parseEmail(recipient)
  if (email) return new URL([`mailto:${email}`, ...query].join('?')).href
  const phone = parsePhone(typed)
  return phone ? phone.href : parseWebAddress(typed)
}
