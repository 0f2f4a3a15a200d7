/** How redirects are read, joined up and matched. Studio, the site and the proxy all use these. */
import type { AddressTable } from './content'
import { parseSitePath, parseWebAddress } from './parse/link'
import { isCodeRoute, SHARE_PATH } from './routes'
import { addressKey } from './slug'

export interface Destination {
  /** A path on this site, or a full address on another. */
  to: string
  permanent: boolean
}

export interface Redirect extends Destination {
  id: string
  /** An `addressKey`. */
  from: string
}

/** The old address, unless it is one that the site's code always answers. */
export function parseRedirectSource(text: string): string | undefined {
  const key = addressKey(text)
  return isCodeRoute(key) ? undefined : key
}

const hostOf = (address = '') => URL.parse(address)?.host.replace(/^www\./, '')

/** The new address. A full address on one of `ownSites` becomes a path, so that loops are seen. */
export function parseRedirectTarget(text: string, ownSites: string[] = []): string | undefined {
  const typed = text.trim()
  if (typed.startsWith('/')) return parseSitePath(typed)
  const isFileName = /^[^/]+\.(html?|php|aspx?|pdf|xml|txt)$/i.test(typed)
  const address = isFileName ? undefined : parseWebAddress(typed)
  if (!address) return /^[^:]+$/.test(typed) ? parseSitePath(`/${typed}`) : undefined

  const { pathname, search, hash } = new URL(address)
  const isOwn = ownSites.some((site) => hostOf(site) === hostOf(address))
  return isOwn ? parseSitePath(pathname + search + hash) : address
}

/** `to` with the parameters of `search` added as they were written. The visitor's value wins. */
export function withQuery(to: string, search: string): string {
  const [, path, own = '', hash = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(to) ?? []
  const pairs = (query: string) => query.replace(/^\?/, '').split('&').filter(Boolean)
  const nameOf = (pair: string) => pair.split('=')[0]
  const added = pairs(search)
  const kept = pairs(own).filter((pair) => !added.map(nameOf).includes(nameOf(pair)))
  const query = [...kept, ...added].join('&')
  return `${path}${query && `?${query}`}${hash}`
}

/**
 * Follows each redirect to its end, so that a visitor makes one hop. A live page wins over a
 * redirect from its address, which is what lets a page be renamed and renamed back. Of two
 * redirects from one address, the earlier in the list wins.
 */
export function resolveRedirects(
  redirects: Redirect[],
  livePaths: ReadonlySet<string>,
): { destinations: Map<string, Destination>; loops: Redirect[] } {
  const active = redirects.filter(({ from }) => !livePaths.has(from))
  const bySource = new Map(active.toReversed().map((redirect) => [redirect.from, redirect]))

  function follow(first: Redirect): Destination | undefined {
    const seen = new Set([first.from])
    let { to, permanent } = first
    while (to.startsWith('/')) {
      const key = addressKey(to)
      if (seen.has(key)) return undefined
      seen.add(key)
      const next = bySource.get(key)
      if (!next) return { to: livePaths.has(key) ? to.replace(/^[^?#]*/, key) : to, permanent }
      to = withQuery(next.to, /\?[^#]*/.exec(to)?.[0] ?? '')
      permanent &&= next.permanent
    }
    return { to, permanent }
  }

  const destinations = new Map<string, Destination>()
  const loops: Redirect[] = []
  for (const redirect of bySource.values()) {
    const destination = follow(redirect)
    if (destination) destinations.set(redirect.from, destination)
    else loops.push(redirect)
  }
  return { destinations, loops }
}

/** Who answers a request: a route in code, an editor's page, a redirect, or the 404. */
export function answerFor(
  pathname: string,
  search: string,
  table: AddressTable | undefined,
  now = Date.now(),
): 'code' | 'page' | 'missing' | Destination {
  // Settings can replace the favicon, which is then the one redirect from a route in code.
  if (isCodeRoute(pathname) && pathname !== '/favicon.ico') return 'code'
  const key = addressKey(pathname)
  const destination = table?.redirects[key]
  if (destination) return { ...destination, to: withQuery(destination.to, search) }

  if (table?.paths.includes(key) || (isCodeRoute(key) && key.lastIndexOf('/') === 0)) {
    return key === pathname ? 'page' : { to: key + search, permanent: true }
  }
  const isOutOfDate = !table || (table.changesAt ?? Infinity) <= now
  const isShareCard = table?.paths.some((path) => SHARE_PATH + path === pathname)
  return isOutOfDate || isShareCard ? 'page' : 'missing'
}
