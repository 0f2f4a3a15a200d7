/** The one place where a page's or an article's address is tidied and checked. */
import { ARTICLES_PATH, reservedName } from './routes'

export type SlugKind = 'page' | 'article'

const MAX_LENGTH = 120

function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/**
 * One spelling for an address, however it was pasted: with the site's name, a query, capitals,
 * percent-encoding or a trailing slash. "https://example.com/Old%20Page/?a=1" gives "/old page".
 */
export function addressKey(text: string): string {
  const path = text
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(?:https?:)?\/\/[^/?#]+|^(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?(?=\/.)/i, '')
    .replace(/[?#].*/s, '')
  const segments = decode(path).normalize().toLowerCase().split('/')
  return `/${segments.flatMap((segment) => segment.trim() || []).join('/')}`
}

/** Lower-case words joined by hyphens, without accents: "Café & Bar" gives "cafe-bar". */
export function slugify(text: string): string {
  const letters = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
  return letters.match(/[a-z\d]+(?:_[a-z\d]+)*/g)?.join('-') ?? ''
}

/** " /Dental Practices/ " gives "dental-practices". */
export function tidySlug(text: string, kind: SlugKind): string {
  const key = addressKey(text)
  if (kind === 'article') return slugify(key.replace(`${ARTICLES_PATH}/`, ''))
  return key.split('/').map(slugify).filter(Boolean).join('/')
}

/** The address that a typed slug stands for, or what is wrong with it. */
export function readSlug(
  text: string,
  kind: SlugKind,
): { path: string; problem?: never } | { path?: never; problem: string } {
  const slug = tidySlug(text, kind)
  if (!slug) return { problem: 'needs letters from a to z or digits, such as dental-practices' }
  if (slug.length > MAX_LENGTH) return { problem: `is longer than ${MAX_LENGTH} characters` }

  const reserved =
    kind === 'page'
      ? (reservedName(addressKey(text)) ?? reservedName(`/${slug}`))
      : slug === 'page' && slug
  if (reserved) return { problem: `uses “${reserved}”, which the site keeps for itself` }
  return { path: kind === 'page' ? `/${slug}` : `${ARTICLES_PATH}/${slug}` }
}

/** Gives each name once: asked for "faq" again, it gives "faq-2". */
export function uniqueNames(taken: Iterable<string> = []): (name: string) => string {
  const used = new Set(taken)
  return (name) => {
    let unique = name
    for (let count = 2; used.has(unique); count++) unique = `${name}-${count}`
    used.add(unique)
    return unique
  }
}
