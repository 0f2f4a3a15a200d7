import type { ReactNode } from 'react'

// Reading `loaded` starts no download. Firefox puts quotes around a face's family.
const SCRIPT = `document.fonts.forEach((face) => face.family.includes('GeistExtraLetters') &&
face.loaded.then(() => document.documentElement.toggleAttribute('data-extended-font', true), () => {}))`

/**
 * Gives the whole page to the extended font once a letter such as "Ł" has needed it. The Latin font
 * is skipped when it comes late, which would leave those letters alone in Geist.
 */
export function ExtendedFontBoot(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
}
