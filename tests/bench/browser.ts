import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium, type Page } from '@playwright/test'
import { chromiumFlags } from '../support/browser-guard'
import { ensureBrowser } from '../support/find-browser'

/** A new browser is busy with itself for a moment, which would be charged to the page. */
const START_UP_MS = 2500

/** Lighthouse's own phone. */
export const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
}

/** A fresh browser with WebGL on, so that the shader runs, and every outside host blocked. */
export async function withBrowser<T>(
  work: (browser: Browser) => Promise<T>,
  flags: string[] = [],
): Promise<T> {
  const args = [...chromiumFlags({ webgl: true }), ...flags]
  const browser = await chromium.launch({ executablePath: await ensureBrowser(), args })
  await sleep(START_UP_MS)
  return work(browser).finally(() => browser.close())
}

export async function shaderDrawn(page: Page): Promise<void> {
  await page.locator('#hero canvas[data-drawn]').waitFor()
}
