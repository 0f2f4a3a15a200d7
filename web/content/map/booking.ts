import type { BookingPage } from '@/domain/content'
import type * as Stored from '../sanity.types'
import type { Fields } from './fields'
import { toCards, toIntro, toSeo } from './shared'

export function toBookingPage(page: Fields<Stored.Booking>): BookingPage {
  if (!page.text('title')) page.skip('title', 'is missing')
  const intro = toIntro(page, 'Book a call')
  return {
    ...intro,
    seo: toSeo(page.object('seo'), { title: intro.title, description: intro.lead }),
    agenda: toCards(page.list('agenda')),
  }
}
