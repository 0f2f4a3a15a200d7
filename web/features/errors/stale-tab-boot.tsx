import type { ReactNode } from 'react'

const KEY = 'beforeReload'

/** Presses that are made again after the reload. Nothing that sends a lead belongs here. */
const REPEATED_PRESSES = [
  '.voice-button[data-phase=ready]',
  '.voice-role-play',
  '[data-consent=customize]',
]

/** A reload would hang up, so during a call the feature shows its own failure message instead. */
const CALL_IN_PROGRESS = '.call-panel[data-phase=active]'

const PRESS_COUNTS_FOR_MS = 5000
const NO_SECOND_RELOAD_FOR_MS = 60_000
const RETRY_AFTER_MS = 3000

/** Notes the last press and the edited fields, as selectors that also fit the new build's page. */
const REMEMBER = `let press, pressedAt, leaving
const edited = new Set()
addEventListener('input', (event) => edited.add(event.target), true)
const inSection = (element, selector) => {
  const section = element.closest('section[id]')
  return section ? '[id="' + section.id + '"] ' + selector : selector
}
addEventListener('click', ({ target, timeStamp }) => {
  press = ${JSON.stringify(REPEATED_PRESSES)}.find((each) => target.closest?.(each))
  press &&= inSection(target, press)
  pressedAt = timeStamp
}, true)
const selectorOf = ({ name, id, type, value }) => !name ? '[id="' + id + '"]'
  : '[name="' + name + (type === 'radio' ? '"][value="' + value : '') + '"]'
const isWorthKeeping = (field) => getComputedStyle(field).visibility === 'visible'
  && field.type !== 'checkbox' && (field.type !== 'radio' || field.checked)
const remember = (failedAt) => sessionStorage.setItem('${KEY}', JSON.stringify([location.pathname, [
  ...[...edited].filter(isWorthKeeping).map((field) => [inSection(field, selectorOf(field)), field.value]),
  ...(press && failedAt - pressedAt < ${PRESS_COUNTS_FOR_MS} ? [[press]] : [])]]))`

/** Some controls only appear once React is running, so this looks for them for ten seconds. */
const RESTORE = `const kept = JSON.parse(sessionStorage.getItem('${KEY}'))
sessionStorage.removeItem('${KEY}')
const restore = (steps, tries) => {
  const left = steps.filter(([selector, value]) => {
    const control = document.querySelector(selector + ':enabled')
    if (!control) return true
    if (value === undefined || control.type === 'radio') return control.click()
    control.value = value
    edited.add(control)
    control.dispatchEvent(new Event('change', { bubbles: true }))
  })
  if (left.length && tries) setTimeout(restore, 100, left, tries - 1)
}
if (kept?.[0] === location.pathname) restore(kept[1], 100)`

/**
 * A 404 means that a new build has replaced the file; any other failure is the network's. One
 * missing file causes one reload at most, and with storage blocked there is none, so it cannot loop.
 * `__pendingUrl` is the page that Next is on its way to, which `appNavFailHandling` publishes.
 *
 * A script that came with the page is retried out of Next's sight, which would otherwise replace
 * the page with the error notice.
 */
const WATCH = `addEventListener('error', (event) => {
  const file = event.target, url = file.src || file.href
  if (!url?.includes?.('/_next/static/chunks/')) return
  if (file.hasAttribute('async')) {
    event.stopPropagation()
    setTimeout(() => {
      const again = document.createElement('script')
      again.async = true
      again.src = file.getAttribute('src')
      file.replaceWith(again)
    }, ${RETRY_AFTER_MS})
  }
  fetch(url, { method: 'HEAD', cache: 'no-store' }).then(({ status }) => {
    if (status !== 404 || leaving || sessionStorage.getItem(url) || document.querySelector('${CALL_IN_PROGRESS}')) return
    sessionStorage.setItem(url, 'missing')
    if (kept && event.timeStamp < ${NO_SECOND_RELOAD_FOR_MS}) return
    leaving = true
    addEventListener('pagehide', () => remember(event.timeStamp), { once: true })
    const next = window.next?.__pendingUrl
    if (next && next.pathname !== location.pathname) location.assign(next)
    else location.reload()
  }).catch(() => {})
}, true)`

const SCRIPT = `try {\n${REMEMBER}\n${RESTORE}\n${WATCH}\n} catch {}`.replace(/^ +/gm, '')

/**
 * Reloads a tab that was opened before the current build, and puts back what the visitor had typed.
 * It is inline because it is needed just when the site's script files cannot be fetched.
 */
export function StaleTabBoot(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
}
