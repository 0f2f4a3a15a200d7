import { expect, test } from '../support/fixtures'
import { shiftedElements } from '../support/page-checks'
import { hydrated, laidOut } from '../support/waiting'

test.use({ reducedMotion: 'no-preference' })

const shown = (rotation) => rotation.locator('> [aria-hidden="false"]')
const endless = (page, state) =>
  page.evaluate(
    (state) =>
      document
        .getAnimations()
        .filter((each) => each.effect.getTiming().iterations === Infinity)
        .filter((each) => each.playState === state).length,
    state,
  )

/** Opens the page with its timers held, once the word has started to rotate. */
async function openWithClockHeld(page) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto('/')
  const word = page.locator('.hero-word[data-started]')
  await word.waitFor()
  return word
}

test('the seven sections come in order, with the cards and claims promised', async ({ page }) => {
  await page.goto('/')
  const ids = await page.locator('main section[id]').evaluateAll((all) => all.map(({ id }) => id))
  expect(ids).toEqual([
    'hero',
    'services',
    'use-cases',
    'solutions',
    'why-choose',
    'roi-calculator',
    'contact',
  ])
  await expect(page.locator('#hero').getByRole('listitem')).toHaveText([
    '80% lower operating cost',
    '10x efficiency',
    '10x Efficiency',
    '99.9% Uptime',
    '24/7 Support',
    '80% Cost Reduction',
  ])
  for (const [id, count] of Object.entries({ services: 4, solutions: 4, 'why-choose': 5 })) {
    await expect(page.locator(`#${id} article`)).toHaveCount(count)
  }
  await expect(page.getByLabel('Demo chat message')).toBeDisabled()
  await expect(page.locator('#contact a[href="/book-call"]')).toHaveText('Book a Call with Expert')

  await laidOut(page)
  const card = page.locator('#solutions article').last()
  await expect(card).toHaveCSS('opacity', '0')
  await card.scrollIntoViewIfNeeded()
  await expect(card).toHaveCSS('opacity', '1')
  await page.locator('#hero h1').scrollIntoViewIfNeeded()
  await expect(card).toHaveAttribute('data-reveal', 'shown')
})

test('a small phone shows the headline, the offer and the microphone above the banner', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto('/')
  await expect(async () => {
    const banner = await page.getByLabel('Cookie consent').boundingBox()
    const microphone = await page.getByRole('button', { name: 'Try AI Voice Agent' }).boundingBox()
    expect(microphone.y + microphone.height).toBeLessThan(banner.y)
  }).toPass({ timeout: 30_000 })
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 })
  await expect(page.locator('#hero h1 + p')).toContainText('voice agents')
})

test('the word and the slides turn every 3 s, and one control stills everything', async ({
  page,
}) => {
  const word = await openWithClockHeld(page)
  await page.clock.runFor(2999)
  await expect(shown(word)).toHaveText('Outthink')
  await page.clock.runFor(1)
  for (const next of ['Outwork', 'Outperform', 'Outthink']) {
    await expect(shown(word)).toHaveText(next)
    await page.clock.runFor(3000)
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(/^Outwork your/)
  expect(await shiftedElements(page)).toEqual([])

  const slides = page.locator('.slideshow')
  await slides.evaluate((each) => each.scrollIntoView({ behavior: 'instant' }))
  await expect(slides).toHaveAttribute('data-started')
  await expect(shown(slides)).toContainText('dental')
  await page.clock.runFor(3000)
  await expect(shown(slides)).toContainText('roofing')

  expect(await endless(page, 'running')).toBeGreaterThan(0)
  await page.getByRole('button', { name: 'Pause animations' }).press('Enter')
  await expect.poll(() => endless(page, 'running')).toBe(0)
  await page.clock.runFor(3000)
  await page.getByRole('button', { name: 'Play animations' }).press('Enter')
  await expect(shown(slides)).toContainText('roofing')
  await page.clock.runFor(3000)
  await expect(shown(slides)).toContainText('restaurant')
})

test('what is off the screen rests until it is back', async ({ page }) => {
  await page.goto('/')
  await laidOut(page)
  await page.locator('.pipeline-deal.looping').scrollIntoViewIfNeeded()
  await expect(page.locator('.pipeline-deal.looping')).toHaveCSS('animation-play-state', 'running')
  await page.locator('#contact').scrollIntoViewIfNeeded()
  await expect.poll(() => endless(page, 'running')).toBe(0)
  await page.locator('#hero h1').scrollIntoViewIfNeeded()
  await expect.poll(() => endless(page, 'running')).toBeGreaterThan(0)
})

test('reduced motion stills everything', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const word = await openWithClockHeld(page)
  await page.clock.runFor(4000)
  await expect(shown(word)).toHaveText('Outthink')
  expect(await endless(page, 'running')).toBe(0)
  await expect(page.locator('[data-reveal="waiting"], #hero canvas')).toHaveCount(0)
})

test('a slide is WebP, and its original format when that fails', async ({ page }) => {
  const slide = page.locator('.slideshow img').first()
  const loaded = () => slide.evaluate((image) => (image.naturalWidth ? image.currentSrc : ''))

  await page.goto('/#services')
  await expect.poll(loaded).toMatch(/\/slides\/.+\.webp$/)
  await page.route('**/*.webp', (route) => route.fulfill({ status: 404 }))
  await page.reload()
  await expect.poll(loaded).toMatch(/\/slides\/.+\.png$/)
})

test('use cases follow clicks and arrow keys at both levels, at one height', async ({ page }) => {
  await page.goto('/#use-cases')
  const section = page.locator('#use-cases')
  const cards = section.getByRole('heading', { level: 4 })
  const selected = section.getByRole('tab', { selected: true })
  const height = async () => (await section.boundingBox()).height
  await hydrated(page)
  await expect(page.getByRole('banner')).toHaveAttribute('data-compact')

  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 900 })
    const before = await height()
    await expect(selected).toHaveText(['Voice AI', 'Inbound Calls'])

    await selected.last().focus()
    for (const name of ['Outbound Calls', 'Web AI Agent', 'Voice Products', 'Voice IoT']) {
      await page.keyboard.press('ArrowDown')
      await expect(section.getByRole('tab', { name, selected: true })).toBeFocused()
      await expect(section.getByRole('list', { name }).getByRole('heading')).toHaveCount(6)
    }

    await section.getByRole('tab', { name: 'AI Chat Agent' }).click()
    await expect(cards).toHaveText([
      'E-commerce Assistant',
      'Customer Support',
      'Product Information',
      'Service Booking',
    ])
    await page.keyboard.press('End')
    await expect(cards).toHaveCount(15)
    expect(await height()).toBeCloseTo(before)
    await page.keyboard.press('ArrowRight')
  }
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } })

  test('the copy, every use case, the menu and the legal text are all there', async ({ page }) => {
    await page.goto('/')
    await expect(page.locator('#use-cases h4:visible')).toHaveCount(49)
    await expect(page.locator('#solutions article').last()).toHaveCSS('opacity', '1')
    await expect(page.getByRole('contentinfo')).toContainText('info@example.com')

    await page.goto('/terms')
    await expect(page.getByRole('heading', { name: '26. Contact Us' })).toBeVisible()
    await page.getByRole('button', { name: 'Open menu' }).press('Enter')
    await page.getByRole('navigation', { name: 'Menu' }).getByText('Solutions').press('Enter')
    await expect
      .poll(async () => Math.round((await page.locator('#solutions').boundingBox()).y))
      .toBe(80)
  })
})
