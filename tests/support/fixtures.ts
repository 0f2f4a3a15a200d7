import { test as base, expect } from '@playwright/test'
import { chromiumFlags, recordCspViolations, recordOutsideRequests } from './browser-guard'
import type { Build, Settings } from './builds'
import { type Site, startSite } from './site'

interface TestFixtures {
  /** Gives each test a site and data of its own. Settings given here are applied when it starts. */
  privateSite: boolean | Settings
  site: Site
  /** Every address outside this machine that was asked for, whether a stand-in answered or not. */
  outsideRequests: string[]
  cspViolations: string[]
}

export interface WorkerFixtures {
  build: Build
  webgl: boolean
  sharedSite: () => Promise<Site>
}

const START_TIMEOUT_MS = 180_000

export const test = base.extend<TestFixtures, WorkerFixtures>({
  build: ['sample', { option: true, scope: 'worker' }],
  webgl: [false, { option: true, scope: 'worker' }],
  privateSite: [false, { option: true }],

  launchOptions: [
    ({ launchOptions, webgl }, use) =>
      use({ ...launchOptions, args: [...chromiumFlags({ webgl }), ...(launchOptions.args ?? [])] }),
    { scope: 'worker' },
  ],

  sharedSite: [
    async ({ build }, use) => {
      let started: Promise<Site> | undefined
      await use(() => (started ??= startSite(build)))
      await (await started)?.close()
    },
    { scope: 'worker' },
  ],

  site: [
    async ({ build, privateSite, sharedSite }, use, testInfo) => {
      const settings = typeof privateSite === 'object' ? privateSite : {}
      const site = await (privateSite ? startSite(build, settings) : sharedSite())
      await use(site)

      if (testInfo.status !== testInfo.expectedStatus) {
        await testInfo.attach('site log', { body: site.log().slice(-4000) })
      }
      site.hosted.outage = undefined
      site.webhook.answer = 200
      site.vapi.failure = undefined
      site.vapi.callFields = {}
      if (privateSite) await site.close()
    },
    { timeout: START_TIMEOUT_MS },
  ],

  baseURL: ({ site }, use) => use(site.url),

  // Playwright reads a fixture's needs from its first parameter, which must be a pattern.
  outsideRequests: ({}, use) => use([]),
  cspViolations: ({}, use) => use([]),

  context: async ({ context, outsideRequests, cspViolations }, use) => {
    recordOutsideRequests(context, outsideRequests)
    await recordCspViolations(context, cspViolations)
    await use(context)
    expect(cspViolations, 'Content Security Policy violations').toEqual([])
  },
})

export { expect }
