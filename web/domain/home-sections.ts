/** The home page's sections, in order. */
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
