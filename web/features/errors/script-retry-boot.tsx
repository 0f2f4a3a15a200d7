import type { ReactNode } from 'react'

const RETRY_AFTER_MS = 3000

// Only the page's own script tags have `async`. A restored tab shows the browser's stored copy of
// the page, whose scripts a new build may have removed. A reload is not "back_forward", so no loop.
const SCRIPT = `addEventListener('error', (event) => {
const failed = event.target, src = failed.getAttribute?.('src')
if (!src?.startsWith('/_next/') || !failed.hasAttribute('async')) return
event.stopPropagation()
setTimeout(() => failed.replaceWith(Object.assign(document.createElement('script'), { src, async: true })), ${RETRY_AFTER_MS})
if (document.readyState !== 'complete' && performance.getEntriesByType('navigation')[0]?.type === 'back_forward')
fetch(src).then(({ status }) => status === 404 && location.reload(), () => {})
}, true)`

/**
 * Fetches a script of the first load again until it arrives. Next would give up after one retry,
 * and replace a readable page with the error notice.
 */
export function ScriptRetryBoot(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
}
