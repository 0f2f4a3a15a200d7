import { expect, test } from '../support/fixtures'
import { callControls } from '../support/vapi'
import { laidOut } from '../support/waiting'

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

test('in forced colours, the open tab and the section in view are underlined', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await page.goto('/')
  const underlined = (locator) => expect(locator).toHaveCSS('text-decoration-line', 'underline')
  await underlined(page.locator('.header-links [aria-current]'))
  await underlined(page.getByRole('tab', { selected: true }).first())
  await underlined(page.getByRole('tab', { selected: true }).last())
  await expect(page.getByRole('tab', { name: 'AI CRM' })).toHaveCSS('text-decoration-line', 'none')
  await expect(page.locator('.hero-backdrop')).toBeHidden()
})

test('a legal page prints in black, with headings that step down in size', async ({ page }) => {
  await page.goto('/privacy')
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('banner')).toBeHidden()
  await expect(page.getByLabel('Cookie consent')).toBeHidden()
  await expect(page.locator('.prose h2').first()).toHaveCSS('color', 'rgb(0, 0, 0)')

  const [section, subheading, body] = await page.evaluate(() =>
    ['h2', 'h3', 'p'].map((tag) => {
      const last = [...document.querySelectorAll(`.prose section > ${tag}`)].at(-1)
      return parseFloat(getComputedStyle(last).fontSize)
    }),
  )
  expect(section).toBeGreaterThan(subheading)
  expect(subheading).toBeGreaterThan(body)
})

test('an address typed into the call opens the email bar, and the panels fit a low screen', async ({
  page,
}) => {
  const call = callControls(page)
  await page.goto('/')
  await laidOut(page)
  await call.connect()
  await call.type('It’s Pat.Lee@example.com, thanks')
  await expect(call.emailBar.getByLabel('Enter your email address')).toHaveValue(
    'Pat.Lee@example.com',
  )

  // The line that says why it cannot listen comes a moment later, and makes the panel taller.
  await expect(call.panel.locator('[data-typing-only]')).toBeVisible()
  const panels = [call.panel, call.emailBar, page.getByLabel('Cookie consent')]
  for (const [width, height, others] of [
    [1280, 720, [page.getByRole('heading', { level: 1 })]],
    [740, 360, []],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(async () => {
      const boxes = await Promise.all([...panels, ...others].map((each) => each.boundingBox()))
      const clashes = boxes.filter((box) => boxes.some((b) => b !== box && overlap(box, b)))
      expect(clashes).toEqual([])
    }).toPass({ timeout: 30_000 })
    for (const control of [call.end, call.emailBar]) {
      await expect(control).toBeInViewport({ ratio: 0.99 })
    }
  }
})
