import { encodeSignatureHeader } from '@sanity/webhook'
import { afterEach, expect, test, vi } from 'vitest'
import { createRefreshLock } from '@/server/refresh/lock'
import { renderSite } from '@/server/refresh/render-site'
import { refuseUnsigned } from '@/server/refresh/webhook'
import { listenOnLoopback } from '../support/loopback'

afterEach(() => vi.useRealTimers())

async function webhook(body: string, secret?: string, { signed = body, from = 'sanity' } = {}) {
  const headers = new Headers({ 'x-forwarded-for': from })
  if (secret) {
    headers.set('sanity-webhook-signature', await encodeSignatureHeader(signed, Date.now(), secret))
  }
  return new Request('http://localhost/api/revalidate', { method: 'POST', body, headers })
}

const statusOf = async (request: Promise<Request>, secret: string | undefined) =>
  (await refuseUnsigned(await request, secret))?.status ?? 'accepted'

test('only a body signed with the secret is accepted', async () => {
  expect(await statusOf(webhook('{"title":"Café ☕"}', 'key'), 'key')).toBe('accepted')
  expect(await statusOf(webhook('{}'), 'key')).toBe(401)
  expect(await statusOf(webhook('{}', 'other'), 'key')).toBe(401)
  expect(await statusOf(webhook('{}', 'key', { signed: '[]' }), 'key')).toBe(401)
  expect(await statusOf(webhook('{}', 'key'), undefined)).toBe(401)
  expect(await statusOf(webhook('x'.repeat(2 * 1024 * 1024 + 1), 'key'), 'key')).toBe(413)

  const garbled = await webhook('{}')
  garbled.headers.set('sanity-webhook-signature', 't=1,v1=?')
  expect((await refuseUnsigned(garbled, 'key'))?.status).toBe(401)
})

test('forgeries are rate limited, and a real publish still gets through', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const from = 'busy'
  const statuses = []
  for (let count = 0; count < 31; count++) {
    statuses.push(await statusOf(webhook('{}', 'guess', { from }), 'key'))
  }
  expect(statuses.slice(29)).toEqual([401, 429])
  expect(await statusOf(webhook('{}', 'key', { from }), 'key')).toBe('accepted')
})

test('a publish waits for the running refresh, and later ones share its turn', async () => {
  vi.useFakeTimers()
  const acquireLock = createRefreshLock()
  const first = await acquireLock()
  expect(first.isSuperseded()).toBe(false)
  const started = vi.fn()
  void acquireLock().then(started)

  expect(await acquireLock()).toBeUndefined()
  await vi.advanceTimersByTimeAsync(1000)
  expect(started).not.toHaveBeenCalled()
  expect(first.isSuperseded()).toBe(true)
  first.release()
  await vi.advanceTimersByTimeAsync(0)
  expect(started).toHaveBeenCalledOnce()

  const afterAbandonedLock = acquireLock()
  await vi.advanceTimersByTimeAsync(60_000)
  expect((await afterAbandonedLock).isSuperseded()).toBe(false)
})

async function pathsAskedFor(options = {}) {
  const paths = Array.from({ length: 40 }, (_, index) => `/page-${index}`)
  const asked: string[] = []
  const site = await listenOnLoopback((request, response) => {
    asked.push(request.url)
    response.writeHead(200, { 'x-nextjs-cache': asked.length < 3 ? 'STALE' : 'HIT' })
    response.end(JSON.stringify({ paths: [...paths, '/articles/page/2'], redirects: {} }))
  })
  await renderSite(site.url, options)
  await site.close()
  return asked
}

test('a refresh waits for fresh addresses, then takes the last changed page before the rest', async () => {
  const asked = await pathsAskedFor()
  expect(asked.slice(0, 4)).toEqual(Array(4).fill('/api/addresses'))
  expect(asked.slice(4, 9).sort()).toEqual(['/', '/book-call', '/page-0', '/privacy', '/terms'])
  for (const list of ['/sitemap.xml', '/articles/page/2'])
    expect(asked.indexOf(list), list).toBeLessThan(asked.indexOf('/page-10'))
  expect(asked.filter((path) => path.startsWith('/page-'))).toHaveLength(40)
})

test('a refresh that a later publish has overtaken leaves the rest to that one', async () => {
  expect(await pathsAskedFor({ shouldStop: () => true })).toHaveLength(9)
})
