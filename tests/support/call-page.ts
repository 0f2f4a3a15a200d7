import { expect, type Page } from '@playwright/test'
import { answerBanner } from './consent'
import type { Site } from './site'
import { callControls, standInForVapi } from './vapi'

/** The home page with Vapi's stand-in and a clock, and the checks that follow a call's end. */
export async function openCallPage(page: Page, site: Site) {
  const vapi = await standInForVapi(page, site)
  const call = callControls(page)
  const pageErrors: Error[] = []
  page.on('pageerror', (error) => pageErrors.push(error))
  await page.clock.install()
  await page.goto('/')
  await answerBanner(page, 'Reject All')

  async function expectReleased() {
    await expect(call.start).toBeEnabled()
    await expect.poll(vapi.liveTracks).toBe(0)
    expect(pageErrors).toEqual([])
    vapi.scenario = {}
  }
  async function expectNotice(text: string) {
    await expect(call.panel.getByRole('alert')).toContainText(text)
    await expectReleased()
  }
  async function expectNextCallWorks() {
    await call.connect()
    expect(await vapi.liveTracks()).toBe(1)
    await call.stop.click()
    await expectReleased()
  }
  return { vapi, call, expectReleased, expectNotice, expectNextCallWorks }
}
