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

export const NAV_LINKS: readonly { section: SectionId; label: string; href: string }[] = [
  { section: 'hero', label: 'Home', href: '/' },
  { section: 'services', label: 'Services', href: '/#services' },
  { section: 'use-cases', label: 'Use Cases', href: '/#use-cases' },
  { section: 'solutions', label: 'Solutions', href: '/#solutions' },
  { section: 'contact', label: 'Contact', href: '/#contact' },
]
