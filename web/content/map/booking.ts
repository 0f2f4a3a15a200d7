import type * as Stored from '../sanity.types'
import type { BookingPage } from '@/domain/content'
import type { Fields } from './fields'
import { toCard, toIntro, toSeo } from './shared'

export function toBookingPage(page: Fields<Stored.Booking>): BookingPage {
  const intro = toIntro(page)
  return {
    ...intro,
    seo: toSeo(page.object('seo'), { title: intro.title, description: intro.lead }),
    agenda: page
      .list('agenda')
      .filter((topic) => topic.text('title'))
      .map(toCard),
  }
}
