import { anonymousAddress, anonymousDetails } from './anonymize'
import type { Consent } from './consent-record'
import type { FunnelEvent, PendingEvent } from './track'

declare global {
  interface Window {
    dataLayer?: unknown[]
    gtag?: (...command: unknown[]) => void
  }
}

export interface GoogleIds {
  measurementId?: string
  /** Such as "AW-123456789/AbC-dEfG": the Ads account, and the conversion in it. */
  adsConversion?: string
}

export interface GoogleTag {
  /** Passes on a choice, once. With no `savedAt` the visitor has made none. */
  update: (consent: Consent, savedAt?: string) => void
  /** Loads what the visitor allows, then sends it a view of a new page and the events. */
  report: (events: PendingEvent[], consent: Consent, cookieSeconds: CookieSeconds) => void
}

/** How much longer each category is allowed, which is how long Google's cookies for it may last. */
type CookieSeconds = Record<keyof Consent, number>

const LEAD_EVENTS: FunnelEvent[] = ['lead_captured', 'booked']

function signals({ analytics, marketing }: Consent) {
  const ads = marketing ? 'granted' : 'denied'
  return {
    analytics_storage: analytics ? 'granted' : 'denied',
    ad_storage: ads,
    ad_user_data: ads,
    ad_personalization: ads,
  }
}

const gtag = (...command: unknown[]) => window.gtag?.(...command)

/** Speaks consent mode v2 to the page's `gtag`, which it provides unless the owner already has. */
export function createGoogleTag({ measurementId, adsConversion }: GoogleIds): GoogleTag {
  window.gtag ??= function () {
    // eslint-disable-next-line prefer-rest-params -- Google's script ignores arrays.
    ;(window.dataLayer ??= []).push(arguments)
  }
  const denied = { analytics: false, marketing: false }
  gtag('consent', 'default', signals(denied))

  let told = JSON.stringify([denied, undefined])
  let page: { path: string; address: string; counted?: boolean } | undefined
  const configured = new Set<string>()

  /** The first product loads Google's script, which then fetches any other itself. */
  function configure(id: string | undefined, options: object) {
    if (!id || configured.has(id)) return
    if (configured.size === 0) {
      gtag('js', new Date())
      const script = document.createElement('script')
      script.src = `https://www.googletagmanager.com/gtag/js?id=${id}`
      document.head.append(script)
    }
    configured.add(id)
    gtag('config', id, options)
  }

  /** Set for all events, since Google's own would otherwise read the real address. */
  function describePage(marketing: boolean) {
    const address = anonymousAddress(location.href, marketing)
    if (page?.path === location.pathname) {
      // A later yes to marketing lets the click id in, and a no takes it out.
      if (page.address !== address) gtag('set', { page_location: address })
      return Object.assign(page, { address })
    }
    const referrer = page?.address ?? (document.referrer && new URL(document.referrer).origin)
    gtag('set', { page_location: address, page_referrer: referrer })
    return (page = { path: location.pathname, address, counted: false })
  }

  return {
    update({ analytics, marketing }, savedAt) {
      const consent = { analytics, marketing }
      const choice = JSON.stringify([consent, savedAt])
      if (choice === told) return
      told = choice
      // A script that has loaded would go on sending pings without cookies; this silences it.
      if (measurementId)
        Object.assign(window, { [`ga-disable-${measurementId}`]: !consent.analytics })
      gtag('consent', 'update', signals(consent))
    },

    report(events, { analytics, marketing }, cookieSeconds) {
      const conversion = marketing ? adsConversion : undefined
      if (!analytics && !conversion) return
      const current = describePage(marketing)
      const leads = events.filter(({ name }) => LEAD_EVENTS.includes(name))

      if (analytics) {
        configure(measurementId, { cookie_expires: cookieSeconds.analytics, send_page_view: false })
        if (!current.counted) gtag('event', 'page_view')
        current.counted = true
        for (const { name, details } of events) gtag('event', name, anonymousDetails(details))
        for (const { details } of leads) {
          gtag(
            'event',
            'generate_lead',
            anonymousDetails({ lead_source: details.form ?? 'calendly' }),
          )
        }
      }
      if (conversion) {
        // In a group of its own, so that Ads gets only the events that are sent to it by name.
        const options = { groups: 'ads', cookie_expires: cookieSeconds.marketing }
        configure(conversion.split('/')[0], options)
        leads.forEach(() => gtag('event', 'conversion', { send_to: conversion }))
      }
    },
  }
}
