import { defineConfig } from '@playwright/test'
import config from '../../playwright.config'

// Playwright only runs these tests and their site. The browsers are driven from engines.ts.
export default defineConfig({
  ...config,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  projects: [{ name: 'sample' }],
})
