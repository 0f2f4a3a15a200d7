import { expect, test } from '../support/fixtures'
import { hydrated } from '../support/waiting'

const LINKS = {
  Services: 'services',
  'Use Cases': 'use-cases',
  Solutions: 'solutions',
  Contact: 'contact',
}
const PHONE = { width: 360, height: 740 }

test.use({ reducedMotion: 'no-preference' })

const topOf = (locator) => locator.evaluate((each) => Math.round(each.getBoundingClientRect().top))
const expectLanded = (locator) =>
  expect.poll(async () => Math.abs((await topOf(locator)) - 80)).toBeLessThanOrEqual(1)

for (const [device, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: PHONE,
})) {
  test(`each link lands 80 px below the top on a ${device}, from / and /terms`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport)
    const nav = page.locator(`nav[aria-label="${device === 'phone' ? 'Menu' : 'Main'}"]`)
    async function follow(name) {
      if (device === 'phone') await page.getByRole('button', { name: 'Open menu' }).click()
      await nav.getByRole('link', { name, exact: true }).click()
      if (device === 'phone') await expect(nav).toBeHidden()
    }

    await page.goto('/')
    await hydrated(page)
    for (const [name, id] of Object.entries(LINKS)) {
      await follow(name)
      await expectLanded(page.locator(`#${id}`))
      await expect(nav.locator('[aria-current]')).toHaveText(name)
    }
    await page.evaluate(() => scrollTo({ top: 500, behavior: 'instant' }))
    await follow('Contact')
    await expectLanded(page.locator('#contact'))
    for (const times of [1, 2]) {
      await follow('Home')
      await expect.poll(() => page.evaluate(() => scrollY), `Home, time ${times}`).toBe(0)
      await page.evaluate(() => scrollTo({ top: 2000, behavior: 'instant' }))
    }

    for (const [name, id] of Object.entries(LINKS)) {
      await page.goto('/terms')
      await hydrated(page)
      await expect(nav.locator('[aria-current]')).toHaveCount(0)
      await follow(name)
      await expectLanded(page.locator(`#${id}`))
    }
  })
}

test('Back returns to a section, whichever kind of link led there', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  for (const [path, name, section] of [
    ['/', 'Calculate ROI', '#roi-calculator'],
    ['/', 'Solutions', '#solutions'],
    ['/terms', '2. Our Services', '#section-our-services'],
  ]) {
    await page.goto(path)
    await hydrated(page)
    await page.getByRole('link', { name }).first().click()
    await expectLanded(page.locator(section))
    await page.getByRole('banner').getByRole('link', { name: 'Book a Call with Expert' }).click()
    await expect(page.getByRole('heading', { name: 'Request a time' })).toBeVisible()
    await page.goBack()
    await expectLanded(page.locator(section))
  }
})

test('the header turns compact past 50 px, and a section is active from 100 px', async ({
  page,
}) => {
  await page.goto('/')
  await hydrated(page)
  const header = page.getByRole('banner')
  const current = page.getByRole('navigation', { name: 'Main' }).locator('[aria-current]')
  const jump = (top) => page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top)
  const services = await topOf(page.locator('#services'))

  await jump(51)
  await expect(header).toHaveCSS('backdrop-filter', /blur/)
  await jump(50)
  await expect(header).toHaveCSS('backdrop-filter', 'none')

  await jump(services - 99)
  await expect(current).toHaveText('Services')
  await jump(services - 102)
  await expect(current).toHaveText('Home')

  await page.getByRole('link', { name: 'Calculate ROI' }).click()
  await expectLanded(page.locator('#roi-calculator'))
  await expect(current).toHaveCount(0)
})

test('the keyboard skips to the content, works the menu and follows its links', async ({
  page,
}) => {
  await page.setViewportSize(PHONE)
  await page.goto('/terms')
  await hydrated(page)
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toBeFocused()

  await page.getByRole('button', { name: 'Open menu' }).press('Enter')
  await expect(page.getByRole('button', { name: 'Close menu' })).toBeVisible()
  const menu = page.getByRole('navigation', { name: 'Menu' })
  await expect(menu.getByRole('link')).toHaveText([
    'Home',
    ...Object.keys(LINKS),
    'Book a Call with Expert',
  ])
  await page.keyboard.press('Tab')
  await expect(menu.getByRole('link', { name: 'Home' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(menu).toBeHidden()
  await expect(page.getByRole('button', { name: 'Open menu' })).toBeFocused()

  for (const from of ['/?utm_source=ad', '/terms']) {
    await page.goto(from)
    await hydrated(page)
    await page.getByRole('button', { name: 'Open menu' }).press('Enter')
    await menu.getByRole('link', { name: 'Use Cases' }).press('Enter')
    await expectLanded(page.locator('#use-cases'))
    await expect(page.locator('#use-cases')).toBeFocused()
    await page.keyboard.press('Tab')
    await expect(page.getByRole('tab', { name: 'Voice AI' })).toBeFocused()
  }
})

test('every entry of both tables of contents lands on the heading that it names', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  for (const [path, entries, sections] of [
    ['/terms', 25, 26],
    ['/privacy', 13, 13],
  ]) {
    await page.goto(path)
    await hydrated(page)
    await expect(page.getByText('Last updated December 13, 2024')).toBeVisible()
    await expect(page.getByRole('heading', { level: 2, name: /^\d+\. / })).toHaveCount(sections)
    const links = page.getByRole('navigation', { name: 'Table of contents' }).getByRole('link')
    await expect(links).toHaveCount(entries)

    for (const link of await links.all()) {
      await link.click()
      await expect(page.locator(':target')).toHaveText(await link.textContent())
      await expectLanded(page.locator(':target'))
    }
  }
})

test('the footer has the contact details, and the year turns with no rebuild', async ({ page }) => {
  await page.clock.setFixedTime('2041-01-01T12:00:00Z')
  await page.goto('/privacy')
  const footer = page.getByRole('contentinfo')
  await expect(footer).toContainText('© 2041 Outwork AI LLC')
  await expect(footer).toContainText('Dallas, Texas')
  await expect(footer).toContainText(/Monday to Friday\s*9:00 AM to 6:00 PM P[SD]T/)
  await expect(footer.getByRole('link', { name: '(214) 555-0100' })).toHaveAttribute(
    'href',
    'tel:+12145550100',
  )
})
