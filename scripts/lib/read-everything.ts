import type { SanityConfig } from '@/config/env'
import { readPublished } from './read-content'

/** Starts the read of each document that a build cannot do without. Each names what is missing. */
export function readEverything(sanity: SanityConfig): Promise<unknown>[] {
  const { settings, home, booking, legal, mati } = readPublished(sanity)
  return [settings(), home(), booking(), legal('privacy'), legal('terms'), mati()]
}
