import type { Article as ArticleData, FAQPage, LocalBusiness, WithContext } from 'schema-dts'
import type { Article, ContentReader, Page, Settings } from '@/domain/content'
import { openingHoursSpecification } from '@/domain/hours/structured-data'
import { sharePicture } from './page-metadata'

/** One for the page, however many FAQ sections it has, as search engines ask. */
export function faqData({ sections }: Page): WithContext<FAQPage> | undefined {
  const questions = sections
    .flatMap(({ passages }) => passages)
    .filter(({ isQuestion }) => isQuestion)
  if (questions.length === 0) return undefined
  return {
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    mainEntity: questions.map(({ title, text }) => ({
      '@type': 'Question',
      name: title,
      acceptedAnswer: { '@type': 'Answer', text },
    })),
  }
}

export function articleData(
  article: Article,
  settings: Settings,
  siteUrl: string,
): WithContext<ArticleData> {
  const { path, title, seo, publishedAt, updatedAt } = article
  const company = {
    '@type': 'Organization',
    name: settings.companyName,
    url: `${siteUrl}/`,
  } as const
  return {
    '@context': 'https://schema.org',
    '@type': 'Article',
    headline: title,
    description: seo.description,
    image: siteUrl + sharePicture(seo, path, settings).url,
    datePublished: publishedAt,
    dateModified: Date.parse(updatedAt) > Date.parse(publishedAt) ? updatedAt : publishedAt,
    author: company,
    publisher: company,
    mainEntityOfPage: siteUrl + path,
  }
}

export async function businessData(
  content: ContentReader,
  siteUrl: string,
  now: Date,
): Promise<WithContext<LocalBusiness>> {
  const [settings, home, services] = await Promise.all([
    content.settings(),
    content.home(),
    content.services(),
  ])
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
    makesOffer: services.map(({ title, description }) => ({
      '@type': 'Offer',
      itemOffered: { '@type': 'Service', name: title, description },
    })),
  }
}
