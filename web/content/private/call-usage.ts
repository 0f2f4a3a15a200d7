/** The live calls of the last 24 hours, in one private document that every instance shares. */
import { isDeepStrictEqual } from 'node:util'
import type { SanityConfig } from '@/config/env'
import { fieldAt } from '@/domain/untrusted'
import { createSanityClient } from '../client'

const DOCUMENT = { _id: 'voice.usage', _type: 'callUsage' }
const DEADLINE_MS = 6000
const CONFLICT = 409

export interface CallRecord {
  _key: string
  /** A keyed hash of the network address. */
  visitor: string
  /** In milliseconds since 1970. */
  startedAt: number
  /** The longest that it may last, and once its report has come, how long it did. */
  seconds: number
  callId?: string
}

/** Replaces the records with what `change` gives. It runs again if another instance wrote first. */
export type UpdateUsage = (change: (calls: CallRecord[]) => CallRecord[]) => Promise<void>

/** With no write token the records are in memory, and a restart clears them. */
export function openCallUsage(sanity: SanityConfig): UpdateUsage {
  if (!sanity.writeToken) {
    let calls: CallRecord[] = []
    return async (change) => void (calls = change(calls))
  }
  const client = createSanityClient(sanity, sanity.writeToken)

  async function write(change: Parameters<UpdateUsage>[0], signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    const stored = await client.getDocument<{ calls?: CallRecord[] }>(DOCUMENT._id, { signal })
    const before = stored?.calls ?? []
    const calls = change(before)
    if (isDeepStrictEqual(calls, before)) return
    const mutation = stored
      ? { patch: { id: stored._id, ifRevisionID: stored._rev, set: { calls } } }
      : { create: { ...DOCUMENT, calls } }
    await client.mutate([mutation], { signal, visibility: 'async' }).catch((error: unknown) => {
      if (fieldAt(error, 'statusCode') !== CONFLICT) throw error
      return write(change, signal)
    })
  }

  // One write at a time, so that simultaneous starts on this instance do not conflict.
  let lastWrite: Promise<unknown> = Promise.resolve()
  return (change) => {
    const deadline = AbortSignal.timeout(DEADLINE_MS)
    const written = lastWrite.then(() => write(change, deadline))
    lastWrite = written.catch(() => undefined)
    return written
  }
}
