import { devices } from '@playwright/test'
import { expect, test } from '../support/fixtures'
import { expectAccessible } from '../support/page-checks'
import { callControls, standInForVapi } from '../support/vapi'
import { holdClock } from '../support/waiting'

const { userAgent } = devices['Pixel 7']
test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, userAgent })

test('the call, the email bar and the cookie banner all fit a phone', async ({ page, site }) => {
  const vapi = await standInForVapi(page, site)
  const call = callControls(page)
  const artifactPlan = { videoRecordingEnabled: true }
  site.vapi.callFields = { artifactPlan }
  await page.clock.install()
  await page.goto('/')
  await expect(page.getByRole('button', { name: 'Reject All' })).toBeVisible()
  await expect(call.start).toBeEnabled()

  await test.step('the SDK waits a second, then records video if asked to', async () => {
    await holdClock(page)
    await call.start.tap()
    await page.waitForFunction(() => window._daily, undefined, { polling: 50 })
    await page.clock.runFor(999)
    await expect(page.locator('script[src*="daily.co"]')).toHaveCount(0)
    await page.clock.resume()
    await expect(call.stop).toBeAttached()
    await expect
      .poll(() => vapi.received('local-recording-start'))
      .toMatchObject([{ width: 1280, height: 720, layout: { preset: 'default' } }])
    await vapi.push({ action: 'recording-started' })
    await expect.poll(vapi.lastSent).toMatchObject({
      control: 'say-first-message',
      videoRecordingStartDelaySeconds: expect.any(Number),
    })
  })

  await vapi.transcript('assistant', 'What is your email?')
  await expect(call.emailBar).toBeVisible()
  await expect(call.field).toBeHidden()
  await call.panel.getByRole('button', { name: 'Expand the call panel' }).tap()
  for (const control of await page.locator('.bottom-stack').getByRole('button').all()) {
    await expect(control).toBeInViewport({ ratio: 1 })
  }

  await page.mouse.move(180, 30)
  await page.mouse.wheel(0, 600)
  await expect(call.field).toBeHidden()
  await expect(call.end).toBeInViewport()
  await expectAccessible(page, '.bottom-stack')
})
