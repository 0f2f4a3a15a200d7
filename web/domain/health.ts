/** What Studio's "Site health" pane and `npm run doctor` report about published content. */

export const HEALTH_PATH = '/api/health'

export interface Place {
  documentId: string
  documentType: string
  /** As a person counts, such as "sections[1].title". Empty for the whole document. */
  field: string
  /** As Studio opens it, such as `sections[_key=="a1"].title`. */
  studioPath: string
}

/** A field that the site could not use. */
export interface ContentProblem extends Place {
  /** Completes "this field…", such as "is missing". */
  problem: string
}

export const HEALTH_CHECKS = {
  unusable: 'Kept in its last good form',
  leftOut: 'Left out of the site',
  link: 'Broken links',
  altText: 'Pictures without alt text',
  sample: 'Sample details',
  legal: 'Legal text not reviewed',
  booking: 'Booking',
}

export interface HealthFinding extends Place {
  check: keyof typeof HEALTH_CHECKS
  /** True when the site should not launch like this. */
  blocks: boolean
  problem: string
  fix: string
}

/** Names that are reserved for examples and tests, and can belong to no one. */
export const isExampleHost = (host: string): boolean =>
  /(^|\.)(example\.(com|net|org)|example|test|invalid|localhost)$/i.test(host)
