import type { SanityConfig } from '@/config/env'
import { readPublished } from '@/content/reader'
import type { Settings } from '@/domain/content'

/** Starts every read that a build makes. Each fails by itself, naming what is missing. */
export function readEverything(sanity: SanityConfig): [Promise<Settings>, ...Promise<unknown>[]] {
  const { settings, home, booking, legal, mati } = readPublished(sanity)
  return [settings(), home(), booking(), legal('privacy'), legal('terms'), mati()]
}
