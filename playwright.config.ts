import { defineConfig } from '@playwright/test'
import { findBrowser } from './tests/support/find-browser'
import { LIVE_SPEC } from './tests/support/builds'
import type { WorkerFixtures } from './tests/support/fixtures'

export default defineConfig<object, WorkerFixtures>({
  testDir: 'tests/e2e',
  // Generous, because nothing here measures speed and a small shared machine must pass too.
  timeout: 180_000,
  expect: { timeout: 30_000, toPass: { timeout: 120_000 } },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // With no graphics card, endless animations take half a core. A spec about motion turns it on.
    reducedMotion: 'reduce',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
  projects: [
    { name: 'sample', testIgnore: LIVE_SPEC, use: { build: 'sample' } },
    { name: 'live', testMatch: LIVE_SPEC, use: { build: 'live' } },
  ],
})
