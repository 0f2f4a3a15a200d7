/** Holds live calls to the limits per call, per visitor and per day. A day is the last 24 hours. */
import { randomUUID } from 'node:crypto'
import type { CallRecord, UpdateUsage } from '@/content/private/call-usage'
import { MAX_CALL_SECONDS, VISITOR_LIMITS } from '@/domain/mati/limits'
import { CallRefused } from './refusal'

const DAY_MS = 86_400_000
/** With less than this left, a call would be cut off before it had shown anything. */
const SHORTEST_CALL_SECONDS = 60
/** No call counts for less, which bounds the number of records in a day. */
const LEAST_COUNTED_SECONDS = 10

export interface Reservation {
  /** The longest that this call may last. */
  seconds: number
  confirm: (callId: string) => Promise<void>
  /** For a call that Vapi did not create. */
  cancel: () => Promise<void>
}

export interface CallLimits {
  /** Counts a call at its full length, or throws `CallRefused`. */
  reserve: (visitor: string) => Promise<Reservation>
  /** Counts an ended call at its real length: with none reported, the time since it started. */
  settle: (callId: string, seconds?: number) => Promise<void>
}

const totalSeconds = (calls: CallRecord[]) => calls.reduce((sum, { seconds }) => sum + seconds, 0)

export function ofLastDay(calls: CallRecord[], now: number): CallRecord[] {
  return calls.filter(({ startedAt }) => now - startedAt < DAY_MS)
}

function secondsAllowed(calls: CallRecord[], visitor: string, minutesPerDay: number): number {
  const own = calls.filter((call) => call.visitor === visitor)
  const leftToday = minutesPerDay * 60 - totalSeconds(calls)
  const leftToVisitor = VISITOR_LIMITS.minutes * 60 - totalSeconds(own)
  if (leftToday < SHORTEST_CALL_SECONDS) {
    throw new CallRefused('day-limit', 'the site has used its live minutes for the day')
  }
  if (leftToVisitor < SHORTEST_CALL_SECONDS || own.length >= VISITOR_LIMITS.calls) {
    throw new CallRefused('visitor-limit', 'this visitor has used their live calls for the day')
  }
  return Math.min(MAX_CALL_SECONDS, leftToday, leftToVisitor)
}

export function createCallLimits(
  updateUsage: UpdateUsage,
  minutesPerDay: number,
  now: () => number,
): CallLimits {
  const update: UpdateUsage = (change) => updateUsage((calls) => change(ofLastDay(calls, now())))

  return {
    async reserve(visitor) {
      const _key = randomUUID()
      const others = (calls: CallRecord[]) => calls.filter((call) => call._key !== _key)
      let seconds = 0
      await update((calls) => {
        seconds = secondsAllowed(others(calls), visitor, minutesPerDay)
        return [...others(calls), { _key, visitor, startedAt: now(), seconds }]
      })
      return {
        seconds,
        confirm: (callId) =>
          update((calls) => calls.map((call) => (call._key === _key ? { ...call, callId } : call))),
        cancel: () => update(others),
      }
    },

    settle: (callId, reported) =>
      update((calls) =>
        calls.map((call) => {
          if (call.callId !== callId) return call
          const length = reported ?? Math.min(call.seconds, (now() - call.startedAt) / 1000)
          return { ...call, seconds: Math.max(LEAST_COUNTED_SECONDS, Math.ceil(length)) }
        }),
      ),
  }
}
