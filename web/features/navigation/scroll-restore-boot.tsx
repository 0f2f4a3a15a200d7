import type { ReactNode } from 'react'

const HOLD_FOR_MS = 3000

// The key leaves out the query, which may hold a click id that the visitor has refused.
// The page can still be growing, as when a calculator draws its kept result. So the place is held
// until the page has its old height, or the visitor does something. `innerWidth` is read last, as
// it forces a layout that a first visit should not pay for.
const SCRIPT = `try {
const page = document.documentElement, key = () => 'scroll:' + location.pathname + location.hash
addEventListener('pagehide', () => {
try { sessionStorage.setItem(key(), [scrollY, page.scrollHeight, innerWidth]) } catch {}
})
const [top, height, width] = (sessionStorage.getItem(key()) ?? '').split(',').map(Number)
if (/reload|back/.test(performance.getEntriesByType('navigation')[0].type) && width === innerWidth) {
let held = true
for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, () => held = false, { passive: true, once: true })
addEventListener('load', () => setTimeout(() => held = false, ${HOLD_FOR_MS}))
const hold = () => {
if (!held) return
scrollTo({ top, behavior: 'instant' })
if (document.readyState !== 'complete' || page.scrollHeight !== height) requestAnimationFrame(hold)
}
hold()
}
} catch {}`

/**
 * Returns to the visitor's place after a reload, or Back from another document. With a #section in
 * the address, a browser would go to that section instead.
 */
export function ScrollRestoreBoot(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
}
