/** Presses that are made again after the reload. Nothing that sends a lead belongs here. */
const REPEATED_PRESSES = [
  '.voice-button[data-phase=ready]',
  '.voice-role-play',
  '[data-consent=customize]',
]

/** A reload would hang up, so during a call a feature shows its own failure message instead. */
const CALL_IN_PROGRESS = '.call-panel[data-phase=active]'

const KEY = 'beforeReload'
const PRESS_COUNTS_FOR_MS = 5000
const NO_SECOND_RELOAD_FOR_MS = 60_000
const LOOK_AGAIN_AFTER_MS = 100
const LOOK_FOR_MS = 15_000

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

/** A value to put into a control, or with none, a press on it. */
interface Step {
  selector: string
  value?: string
}

function inSection(element: Element, selector: string): string {
  const section = element.closest('section[id]')
  return section ? `#${CSS.escape(section.id)} ${selector}` : selector
}

/** The fields of a form that was sent are hidden, and so are left out. */
function filledFields(): Step[] {
  const fields = document.querySelectorAll<Field>(
    'select, textarea, input:not([type=checkbox], [type=radio]), [type=radio]:checked',
  )
  return [...fields].flatMap((field) => {
    const { name, id, type, value } = field
    if (!value || !(name || id) || getComputedStyle(field).visibility !== 'visible') return []
    const selector = inSection(field, name ? `[name=${CSS.escape(name)}]` : `#${CSS.escape(id)}`)
    return type === 'radio'
      ? { selector: `${selector}[value=${CSS.escape(value)}]` }
      : { selector, value }
  })
}

/** Some controls only appear, or are only enabled, once React is running. */
function take(steps: Step[], until: number): void {
  const left = steps.filter(({ selector, value }) => {
    const control = document.querySelector<Field>(`${selector}:enabled`)
    if (!control) return true
    if (value === undefined) control.click()
    else if (
      control instanceof HTMLSelectElement &&
      !control.querySelector(`[value=${CSS.escape(value)}]`)
    )
      return true
    else if (control.value !== value) {
      control.value = value
      control.dispatchEvent(new Event('change', { bubbles: true }))
    }
    return false
  })
  if (left.length > 0 && Date.now() < until) setTimeout(take, LOOK_AGAIN_AFTER_MS, left, until)
}

/** A 404 means that a new build has replaced the file. Any other failure is the network's. */
async function isGone(url: string): Promise<boolean> {
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined)
  return response?.status === 404
}

function reload(): void {
  // The page that Next is on its way to, which it publishes under `appNavFailHandling`.
  const pending = (window as { next?: { __pendingUrl?: URL } }).next?.__pendingUrl
  if (pending && pending.pathname !== location.pathname) location.assign(pending)
  else location.reload()
}

/**
 * Reloads a tab that is older than the current build when it needs a file that has gone, and puts
 * back what the visitor had typed. It cannot loop: one missing file causes one reload at most, and
 * with storage blocked this throws before it watches anything.
 */
export function recoverFromNewBuilds(): void {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as { path?: string; steps?: Step[] }
  sessionStorage.removeItem(KEY)
  if (kept.steps && kept.path === location.pathname) take(kept.steps, Date.now() + LOOK_FOR_MS)

  let mayReloadFrom = kept.steps ? Date.now() + NO_SECOND_RELOAD_FOR_MS : 0
  let press: { step: Step; at: number } | undefined

  function notePress({ target }: Event): void {
    if (!(target instanceof Element)) return
    const selector = REPEATED_PRESSES.find((each) => target.closest(each))
    press = selector
      ? { step: { selector: inSection(target, selector) }, at: Date.now() }
      : undefined
  }

  async function recover(url: string): Promise<void> {
    const failedAt = Date.now()
    if (!(await isGone(url)) || document.querySelector(CALL_IN_PROGRESS)) return
    const isNews = !sessionStorage.getItem(url)
    sessionStorage.setItem(url, 'missing')
    if (!isNews || Date.now() < mayReloadFrom) return
    mayReloadFrom = Date.now() + NO_SECOND_RELOAD_FOR_MS

    // As the page goes, because the visitor can type and press until then.
    const keep = (): void => {
      const steps = filledFields()
      if (press && failedAt - press.at < PRESS_COUNTS_FOR_MS) steps.push(press.step)
      sessionStorage.setItem(KEY, JSON.stringify({ path: location.pathname, steps }))
    }
    addEventListener('pagehide', keep, { once: true })
    reload()
  }

  function noteFailure({ target }: Event): void {
    const url =
      target instanceof Element && (target.getAttribute('src') ?? target.getAttribute('href'))
    if (url && url.startsWith('/_next/static/chunks/')) recover(url).catch(console.warn)
  }

  addEventListener('click', notePress, true)
  addEventListener('error', noteFailure, true)
}
