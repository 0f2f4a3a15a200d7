import { FIXED_PAGES } from '../routes'
import type { Topic } from './knowledge'

/** The ids of the home page's usual sections, which Mati's tools may always name. */
export const SECTION_IDS = [
  'hero',
  'services',
  'use-cases',
  'solutions',
  'why-choose',
  'roi-calculator',
  'contact',
] as const

export type SectionId = (typeof SECTION_IDS)[number]

/** A page that Mati can show, with the ids of its sections. */
export interface Place {
  path: string
  title: string
  anchors: string[]
}

export function toPlaces(topics: Topic[]): Place[] {
  const places = new Map<string, Place>(
    FIXED_PAGES.map(({ path, title }) => [path, { path, title, anchors: [] }]),
  )
  for (const { path, page = path, anchor } of topics) {
    const place = places.get(path) ?? { path, title: page, anchors: [] }
    if (anchor && !place.anchors.includes(anchor)) place.anchors.push(anchor)
    places.set(path, place)
  }
  return [...places.values()]
}
