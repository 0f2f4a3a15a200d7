import { defineConfig } from '@playwright/test'
import config from '../../playwright.config'

// Playwright only runs these tests and their site. The browsers are driven from engines.ts.
export default defineConfig({
  ...config,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  // WebKitGTK now and then stalls as it starts, or crashes. A retried test is reported as flaky.
  retries: 1,
  projects: [{ name: 'sample' }],
})
