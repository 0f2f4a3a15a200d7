import { textAt } from '@/domain/untrusted'
import type { BookingDetails } from './booking-details'

export const ORIGIN = 'https://calendly.com'

export const WIDGET_SCRIPT = 'https://assets.calendly.com/assets/external/widget.js'

/** How long Calendly may stay silent before the request form takes its place. */
export const LOAD_TIMEOUT_MS = 8000

/** The theme's surface, ink and glow. Calendly applies them on its paid plans. */
const THEME = { background_color: '090f1f', text_color: 'eef2fb', primary_color: '7db1ff' }

export const isCalendly = (link: string): boolean =>
  /^https?:\/\/(www\.)?calendly\.com\/[^/?#]/.test(link)

export function withParameters(link: string, added: Record<string, string | undefined>): string {
  const url = new URL(link)
  for (const [name, value] of Object.entries(added)) if (value) url.searchParams.set(name, value)
  // Calendly shows a + as it is, so spaces have to be %20.
  url.search = url.searchParams.toString().replaceAll('+', '%20')
  return url.href
}

/** Calendly's names for its form's fields. `a1` is the answer to the event's first question. */
export function prefillFor({ name, email, estimate }: BookingDetails): Record<string, string> {
  const fields = Object.entries({ name, email, a1: estimate })
  return Object.fromEntries(fields.filter((field): field is [string, string] => Boolean(field[1])))
}

type Visitor = BookingDetails & { acceptedAllCookies: boolean }

export function embedAddress(link: string, visitor: Visitor): string {
  const { pathname, search } = new URL(link)
  return withParameters(ORIGIN + pathname + search, {
    ...THEME,
    ...visitor.campaign,
    hide_event_type_details: '1',
    // Hiding Calendly's own banner does not stop its cookies, so it takes a yes to everything.
    hide_gdpr_banner: visitor.acceptedAllCookies ? '1' : undefined,
    ...prefillFor(visitor),
  })
}

/** Any message from Calendly shows that its page is up. Other origins' messages mean nothing. */
export function readMessage(
  origin: string,
  data: unknown,
): 'ready' | 'timeChosen' | 'booked' | undefined {
  const event = textAt(data, 'event')
  if (origin !== ORIGIN || !event?.startsWith('calendly.')) return
  if (event === 'calendly.date_and_time_selected') return 'timeChosen'
  return event === 'calendly.event_scheduled' ? 'booked' : 'ready'
}
