import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { Courier } from '@/server/leads/courier'
import { createServerlessDispatcher, createTimerDispatcher } from '@/server/leads/dispatcher'

const courier = {
  deliver: vi.fn<Courier['deliver']>(),
  sweep: vi.fn<Courier['sweep']>(),
  resend: vi.fn(),
}

async function sweepsAfter(ms: number) {
  await vi.advanceTimersByTimeAsync(ms)
  return courier.sweep.mock.calls.length
}

beforeEach(() => {
  vi.useFakeTimers()
  courier.deliver.mockReset().mockResolvedValue(Infinity)
  courier.sweep.mockReset().mockResolvedValue(Infinity)
})
afterEach(() => vi.useRealTimers())

test('a server sweeps at its start, when a retry is due, and otherwise every five minutes', async () => {
  const dispatcher = createTimerDispatcher(courier)
  expect(await sweepsAfter(0)).toBe(1)

  courier.deliver.mockResolvedValueOnce(Date.now() + 2000)
  await dispatcher.dispatch('failed')
  await dispatcher.dispatch('delivered')
  expect(await sweepsAfter(1999)).toBe(1)
  expect(await sweepsAfter(1)).toBe(2)
  expect(await sweepsAfter(299_999)).toBe(2)
  expect(await sweepsAfter(1)).toBe(3)
})

test('a retry that is arranged during a sweep is not forgotten', async () => {
  courier.sweep.mockReturnValueOnce(new Promise((done) => setTimeout(done, 5000, Infinity)))
  const dispatcher = createTimerDispatcher(courier)
  await sweepsAfter(0)
  courier.deliver.mockResolvedValueOnce(Date.now() + 2000)
  await dispatcher.dispatch('failed')
  expect(await sweepsAfter(4999)).toBe(1)
  expect(await sweepsAfter(10)).toBe(2)
})

test('sweeps go on through an inbox outage, ever more slowly', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  courier.sweep.mockRejectedValue(Object.assign(new Error('ada@example.com'), { statusCode: 500 }))
  createTimerDispatcher(courier)
  expect(await sweepsAfter(10_000)).toBe(2)
  expect(await sweepsAfter(3_600_000)).toBeLessThan(20)
  expect(logged).toHaveBeenLastCalledWith('Leads: the inbox could not be used (HTTP 500).')
})

test('a serverless call retries for as long as it may live, and leaves no timer', async () => {
  courier.deliver.mockImplementation(async () => Date.now() + 10_000)
  const dispatched = createServerlessDispatcher(courier).dispatch('failing')
  await vi.runAllTimersAsync()
  await dispatched
  expect(courier.deliver).toHaveBeenCalledTimes(3)
  expect(courier.sweep).toHaveBeenCalledOnce()
})
