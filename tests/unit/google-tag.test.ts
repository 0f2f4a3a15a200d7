import { afterEach, expect, test, vi } from 'vitest'
import { createGoogleTag, type GoogleIds } from '@/features/consent/google-tag'

const BOTH = { measurementId: 'G-1', adsConversion: 'AW-2/label' }

afterEach(() => vi.unstubAllGlobals())

/** What Google is told of one lead, and the scripts that are loaded for it. */
function reportLead(ids: GoogleIds, analytics: boolean, marketing: boolean) {
  const calls: string[] = []
  const gtag = (command: string, name: string) =>
    ['config', 'event'].includes(command) && calls.push(name)
  const head = { append: ({ src }: { src: string }) => calls.push(new URL(src).search) }
  vi.stubGlobal('window', { gtag })
  vi.stubGlobal('location', new URL('https://site.example/'))
  vi.stubGlobal('document', { head, referrer: '', createElement: () => ({}) })
  const events = [{ name: 'lead_captured' as const, details: { form: 'form' } }]
  createGoogleTag(ids).report(events, { analytics, marketing }, { analytics: 1, marketing: 1 })
  return calls.join(' ')
}

test.each([
  [BOTH, true, true, '?id=G-1 G-1 page_view lead_captured generate_lead AW-2 conversion'],
  [BOTH, true, false, '?id=G-1 G-1 page_view lead_captured generate_lead'],
  [BOTH, false, true, '?id=AW-2 AW-2 conversion'],
  [BOTH, false, false, ''],
  [{ measurementId: 'G-1' }, false, true, ''],
])('with %j, analytics %s and marketing %s, a lead sends "%s"', (ids, analytics, marketing, sent) =>
  expect(reportLead(ids, analytics, marketing)).toBe(sent),
)
