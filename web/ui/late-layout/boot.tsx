import type { ReactNode } from 'react'
import { LayOutWhenIdle } from './lay-out-when-idle'

// Estimated heights would make a scroll miss, so there are none for a page that opens at a section
// or a restored position, nor once a link is pressed.
const SCRIPT = `if (!location.hash && performance.getEntriesByType('navigation')[0]?.type === 'navigate') {
const page = document.documentElement
page.dataset.lateLayout = 'unscrolled'
for (const type of ['scroll', 'keydown']) addEventListener(type, () => page.dataset.lateLayout &&= 'scrolled', { once: true })
addEventListener('click', (event) => event.target.closest?.('a') && page.removeAttribute('data-late-layout'), true)
}`

/** Lets the first screen paint before anything with the class `late-layout` is laid out. */
export function LateLayoutBoot(): ReactNode {
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      <LayOutWhenIdle />
    </>
  )
}
