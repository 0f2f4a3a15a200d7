import type { LocalBusiness, WithContext } from 'schema-dts'
import type { HomePage, Settings } from '@/domain/content'
import { openingHoursSpecification } from '@/domain/hours/structured-data'

export function businessData(
  settings: Settings,
  home: HomePage,
  siteUrl: string,
  now: Date,
): WithContext<LocalBusiness> {
  const absolute = (path: string): string => new URL(path, siteUrl).href
  return {
    '@context': 'https://schema.org',
    '@type': 'LocalBusiness',
    name: settings.companyName,
    legalName: settings.legalName,
    description: home.seo.description ?? settings.tagline,
    url: absolute('/'),
    logo: absolute(settings.logo?.src ?? '/icon-512.png'),
    image: absolute(settings.shareImage?.src ?? '/share.png'),
    email: settings.email,
    telephone: settings.phone.e164,
    address: {
      '@type': 'PostalAddress',
      addressLocality: settings.location.city,
      addressRegion: settings.location.region,
      addressCountry: settings.location.country,
    },
    openingHoursSpecification: openingHoursSpecification(settings.hours, now),
    makesOffer: home.services.items.map(({ title, description }) => ({
      '@type': 'Offer',
      itemOffered: { '@type': 'Service', name: title, description },
    })),
  }
}
