import type { Lead } from '@/domain/leads/types'
import { createStore } from '@/ui/store'

export type NewLead = Omit<Lead, 'id' | 'receivedAt' | 'timestamp'> & { timestamp?: string }

/** The address last given on this visit, for the next form. It is kept in memory only. */
export const visitorEmail = createStore<string | undefined>(undefined)

const listeners = new Set<(lead: NewLead) => void>()

/** Calls back once a lead from any form is safe. Returns the way to stop listening. */
export function onLeadCaptured(listener: (lead: NewLead) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function announceCaptured(lead: NewLead): void {
  visitorEmail.set(lead.email)
  // Apart from the caller, so that a faulty listener cannot turn a safe lead into a failure.
  listeners.forEach((listener) => queueMicrotask(() => listener(lead)))
}
