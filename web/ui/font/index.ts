import localFont from 'next/font/local'

// Geist, cut down to Latin-1 and the weights in use; docs/measurements.md has the recipe.
// `optional` never swaps the font in late, so text never moves and no stand-in needs matching to it.
export const geist = localFont({
  src: './geist-latin.woff2',
  weight: '400 600',
  display: 'optional',
  adjustFontFallback: false,
  variable: '--font-geist',
})
