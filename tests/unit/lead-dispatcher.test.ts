import { expect, test, vi } from 'vitest'
import type { Deliverer } from '@/server/leads/delivery'
import { createServerlessDispatcher, createTimerDispatcher } from '@/server/leads/dispatcher'
import { createTestClock } from '../support/lead-clock'

const NOTHING_DUE = { sends: [], nextAt: Infinity, requests: [] }

function setUp() {
  const clock = createTestClock()
  const deliver = vi.fn<Deliverer['deliver']>().mockResolvedValue(Infinity)
  const sweep = vi.fn<Deliverer['sweep']>().mockResolvedValue(NOTHING_DUE)
  const deliverer = { destinationNames: ['webhook'], deliver, sweep }
  async function sweepsAfter(ms: number) {
    clock.advance(ms)
    await new Promise(setImmediate)
    return sweep.mock.calls.length
  }
  return {
    clock,
    deliver,
    sweep,
    sweepsAfter,
    parts: { deliverer, clock, afterSweep: async () => {} },
  }
}

test('a server sweeps at its start, when a retry is due, and otherwise every five minutes', async () => {
  const { clock, deliver, sweepsAfter, parts } = setUp()
  const dispatcher = createTimerDispatcher(parts)
  expect(await sweepsAfter(0)).toBe(1)

  deliver.mockResolvedValueOnce(clock.now() + 2000)
  await dispatcher.dispatch('failed')
  await dispatcher.dispatch('delivered')
  expect(await sweepsAfter(1999)).toBe(1)
  expect(await sweepsAfter(1)).toBe(2)
  expect(await sweepsAfter(299_999)).toBe(2)
  expect(await sweepsAfter(1)).toBe(3)
})

test('a retry that is arranged during a sweep is not forgotten', async () => {
  const { clock, deliver, sweep, sweepsAfter, parts } = setUp()
  sweep.mockReturnValueOnce(new Promise((done) => clock.schedule(() => done(NOTHING_DUE), 5000)))
  const dispatcher = createTimerDispatcher(parts)
  await sweepsAfter(0)
  deliver.mockResolvedValueOnce(clock.now() + 2000)
  await dispatcher.dispatch('failed')
  expect(await sweepsAfter(5000)).toBe(1)
  expect(await sweepsAfter(1000)).toBe(2)
})

test('sweeps go on through an inbox outage, ever more slowly', async () => {
  const { sweep, sweepsAfter, parts } = setUp()
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  sweep.mockRejectedValue(Object.assign(new Error('ada@example.com'), { statusCode: 500 }))
  createTimerDispatcher(parts)
  await sweepsAfter(0)
  expect(await sweepsAfter(10_000)).toBe(2)
  for (let seconds = 0; seconds < 3600; seconds += 10) await sweepsAfter(10_000)
  expect(sweep).toHaveBeenCalledTimes(17)
  expect(logged).toHaveBeenLastCalledWith('Leads: the inbox could not be used (HTTP 500).')
})

test('a serverless call retries for as long as it may live, and leaves no timer', async () => {
  const { clock, deliver, sweep, parts } = setUp()
  deliver.mockImplementation(async () => clock.now() + 10_000)
  await createServerlessDispatcher(parts).dispatch('failing')
  expect(deliver).toHaveBeenCalledTimes(3)
  expect(sweep).toHaveBeenCalledOnce()
  expect(clock.waiting()).toBe(0)
})
