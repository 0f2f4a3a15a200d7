import type { ReactNode } from 'react'
import { LayOutWhenIdle } from './lay-out-when-idle'

// What has the class `late-layout` starts with an estimated height. That would make a scroll miss, so
// it is off for a page that opens at a section or a restored position, and once a link is pressed.
// While it is on, a page with a hero paints at the hero's end instead of at the end of the markup.
const SCRIPT = `if (!location.hash && performance.getEntriesByType('navigation')[0]?.type === 'navigate') {
const page = document.documentElement
page.dataset.lateLayout = 'unscrolled'
if (document.querySelector('[href="#end-of-hero"]')) document.querySelector('[href="#end-of-markup"]')?.remove()
for (const type of ['scroll', 'keydown']) addEventListener(type, () => page.dataset.lateLayout &&= 'scrolled', { once: true })
addEventListener('click', (event) => event.target.closest?.('a') && page.removeAttribute('data-late-layout'), true)
}`

/** Lets the first screen paint before the rest has arrived, or has been laid out. */
export function LateLayoutBoot(): ReactNode {
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      <LayOutWhenIdle />
    </>
  )
}
