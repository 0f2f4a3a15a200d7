import { readdirSync, readFileSync } from 'node:fs'
import { press } from '../support/consent'
import { expect, test } from '../support/fixtures'
import { JOURNEYS } from '../support/journeys'
import { playwrightDriver, visitorOf } from '../support/visitor'
import { laidOut } from '../support/waiting'

/** Takes away what Safari 16.4 lacks. */
function removeNewerApis() {
  const newer = [
    [HTMLElement.prototype, 'popover', 'showPopover', 'hidePopover', 'togglePopover'],
    [HTMLDialogElement.prototype, 'closedBy', 'requestClose'],
    [Element.prototype, 'checkVisibility'],
    [URL, 'parse', 'canParse'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers', 'try'],
    [RegExp, 'escape'],
    [AbortSignal, 'any'],
    [
      Set.prototype,
      'union',
      'intersection',
      'difference',
      'isSubsetOf',
      'isSupersetOf',
      'isDisjointFrom',
    ],
    [
      Iterator.prototype,
      'map',
      'filter',
      'find',
      'some',
      'every',
      'flatMap',
      'take',
      'drop',
      'reduce',
      'forEach',
      'toArray',
    ],
    [window, 'requestIdleCallback', 'scheduler'],
  ]
  for (const [owner, ...names] of newer)
    for (const name of names) Reflect.deleteProperty(owner, name)
  // These would open and close a dialog with no script.
  addEventListener('command', (event) => event.preventDefault(), true)
  addEventListener(
    'beforetoggle',
    ({ target }) => target.hasAttribute('popover') && reportError(new Error('A popover')),
    true,
  )
}

test.use({ viewport: { width: 390, height: 844 } })

test('every journey works with no Popover API, nor anything else newer than iOS 16.4', async ({
  page,
  site,
}) => {
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  await page.addInitScript(removeNewerApis)
  let rewritten = 0
  // The stylesheet is in the page. The new names are as long as the old, as Next's data counts bytes.
  await page.route('**/*', async (route) => {
    if (!['document', 'stylesheet'].includes(route.request().resourceType()))
      return route.continue()
    const response = await route.fetch()
    const body = (await response.text()).replaceAll(/(scripting|content-visibility):/g, (name) => {
      rewritten++
      return `x${name.slice(1)}`
    })
    await route.fulfill({ response, body })
  })
  for (const [title, journey] of Object.entries(JOURNEYS)) {
    await test.step(title, () => journey(visitorOf(playwrightDriver(page), site.url), site))
  }
  await expect(page.locator('[popover], [popovertarget]')).toHaveCount(0)
  expect(rewritten).toBeGreaterThan(0)
  expect(errors).toEqual([])
})

test('the built stylesheets need nothing that iOS 16.4 lacks', ({ site }) => {
  const folder = `web/${site.settings.BUILD_DIR}/static/chunks`
  const sheets = readdirSync(folder).filter((name) => name.endsWith('.css'))
  const css = sheets.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join('')
  expect(css).toContain('.site-header')
  const newer =
    /.{0,40}([{};,]&|scripting: ?enabled|@scope|\bround\(|light-dark\(|\w\(from ).{0,40}/g
  expect(css.replaceAll(/@supports[^{]*/g, '').match(newer)).toBeNull()
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true })

  test('a tap outside a dialog only closes it', async ({ page }) => {
    await page.goto('/')
    await laidOut(page)
    await page.evaluate(() => {
      window.reached = []
      addEventListener(
        'click',
        ({ target }) =>
          target.closest('dialog, [data-menu-backdrop]') || window.reached.push(target.textContent),
      )
    })
    const link = await page.getByRole('link', { name: 'Calculate ROI' }).boundingBox()
    const dialog = page.getByRole('dialog')
    for (const [opener, x, y] of [
      ['Open menu', link.x + link.width / 2, link.y + link.height / 2],
      ['Customize', 5, 40],
    ]) {
      await press(page, opener)
      await expect(dialog).toBeVisible()
      const box = await dialog.boundingBox()
      expect(y < box.y || y > box.y + box.height, 'the tap is outside').toBe(true)
      await page.evaluate(() => (window.reached = []))
      await page.touchscreen.tap(x, y)
      await expect(dialog).toHaveCount(0)
      expect(await page.evaluate(() => [window.reached, location.hash]), opener).toEqual([[], ''])
    }
  })
})
