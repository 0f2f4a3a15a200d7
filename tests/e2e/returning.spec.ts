import type { Page } from '@playwright/test'
import { expect, test } from '../support/fixtures'
import { button, field, figure } from '../support/roi-page'
import { laidOut } from '../support/waiting'

const scrollOf = (page: Page) => page.evaluate(() => Math.round(scrollY))

const follow = async (page: Page, path: string) => {
  await page.locator(`footer a[href="${path}"]`).first().click()
  await expect(page).toHaveURL(path)
}

test.describe('with smooth scrolling', () => {
  test.use({ reducedMotion: 'no-preference' })

  test('reload and Back return to the visitor’s place, not to the #section', async ({ page }) => {
    const top = () => page.locator('#services').evaluate((each) => each.getBoundingClientRect().top)
    await page.goto('/')
    await laidOut(page)
    await button(page, 'Calculate').evaluate((each) => each.scrollIntoView({ behavior: 'instant' }))
    await button(page, 'Calculate').click()
    await expect(figure(page, 'monthlySavings')).toBeInViewport()
    await page.getByRole('navigation', { name: 'Main' }).getByText('Services').click()
    await expect.poll(top).toBeCloseTo(80, -1)
    await page.evaluate(() => scrollTo({ top: 1e6, behavior: 'instant' }))
    const place = await scrollOf(page)

    for (const leaveAndReturn of [
      () => page.reload(),
      () => page.goto('/terms').then(() => page.goBack()),
      () => follow(page, '/privacy').then(() => page.goBack()),
    ]) {
      await leaveAndReturn()
      await laidOut(page)
      await expect(figure(page, 'monthlySavings')).toBeAttached()
      await expect.poll(() => scrollOf(page), String(leaveAndReturn)).toBeCloseTo(place, -1)
    }

    await page.goto('/terms')
    await page.goto('/#services')
    await expect.poll(top, 'a new visit goes to the section').toBeCloseTo(80, -1)
  })
})

test('each calculator keeps its own input for the visit, and a shared link wins', async ({
  page,
  context,
}) => {
  const volume = field(page, 'volumePerMonth')
  await page.goto('/')
  await laidOut(page)
  await page.locator('.roi-service', { hasText: 'Chatbot' }).click()
  await volume.fill('1,234')

  await follow(page, '/dental-practices')
  await expect(volume).not.toHaveValue('1,234')
  await volume.fill('77')
  await follow(page, '/')
  await expect(volume).toHaveValue('1,234')
  await expect(page.getByRole('radio', { name: 'Chatbot' })).toBeChecked()
  await page.goto('/dental-practices')
  await expect(volume).toHaveValue('77')

  await page.goto('/?serviceType=voice&volumePerMonth=200')
  await expect(figure(page, 'newMonthlyCost')).toHaveText('$610')
  await expect(volume).toHaveValue('200')

  const nextVisit = await context.newPage()
  await nextVisit.goto('/')
  await laidOut(nextVisit)
  await expect(field(nextVisit, 'volumePerMonth')).toHaveValue('500')
})
