/** Names that the schema, Studio and the reader must agree on. */
import type { LegalName } from './content'

export const API_VERSION = '2025-02-19'

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const

export const LEGAL_IDS: Record<LegalName, string> = {
  privacy: 'legal-privacy',
  terms: 'legal-terms',
}

/** The home page of a site whose `home` document has no `sections`. */
export const DEFAULT_HOME_SECTIONS = [
  'heroSection',
  'servicesSection',
  'useCasesSection',
  'solutionsSection',
  'reasonsSection',
  'calculatorSection',
  'contactSection',
] as const

/** Built from the section's key, which Studio keeps through renames and moves. */
export function sectionAnchor(key: string): string {
  return `section-${key.replace(/[^\w-]/g, '-')}`
}

/** The documents that exist exactly once, by id, with their types. */
export const SINGLETONS: Record<string, string> = {
  settings: 'settings',
  navigation: 'navigation',
  home: 'home',
  booking: 'booking',
  mati: 'mati',
  [LEGAL_IDS.privacy]: 'legal',
  [LEGAL_IDS.terms]: 'legal',
}

/** The singletons that a site cannot be built without. */
export const REQUIRED_IDS = Object.keys(SINGLETONS).filter((id) => id !== 'navigation')
