import { expect, onTestFinished, test } from 'vitest'
import { recordSenderAddresses, senderAddress } from '@/server/http/rate-limit'
import { listenOnLoopback } from '../support/loopback'

test.each([
  [0, '203.0.113.9', '127.0.0.1'],
  [0, undefined, '127.0.0.1'],
  [1, 'made-up, 203.0.113.9', '203.0.113.9'],
  [1, undefined, '127.0.0.1'],
  [2, 'made-up, 203.0.113.9, 198.51.100.1', '203.0.113.9'],
])('behind %i trusted proxies, %s is from %s', async (proxies, forwarded, expected) => {
  onTestFinished(recordSenderAddresses(proxies))
  const { url, close } = await listenOnLoopback((request, response) =>
    response.end(senderAddress(new Headers(request.headers))),
  )
  onTestFinished(close)
  const reply = await fetch(url, { headers: forwarded ? { 'x-forwarded-for': forwarded } : {} })
  expect(await reply.text()).toBe(expected)
})

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['[2001:0DB8:0:0:ffff::2]:443', '2001:db8:0:0::/64'],
  ['2001:db8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
])('%s counts as %s', (address, expected) => {
  expect(senderAddress(new Headers({ 'x-forwarded-for': address }))).toBe(expected)
})
