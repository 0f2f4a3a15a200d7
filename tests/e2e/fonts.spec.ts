import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from '../support/fixtures'
import { laidOut } from '../support/waiting'

const NAMES = `Łódź, Nguyễn, Şişli, ${'Nguyễn'.normalize('NFD')}, Київ`

async function fontsOfHeading(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('DOM.enable')
  await session.send('CSS.enable')
  const { root } = await session.send('DOM.getDocument')
  const heading = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'h1' })
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', heading)
  return fonts.map(({ familyName }) => familyName)
}

test('the sample’s pages do not fetch the extended font', async ({ page }) => {
  const fonts = new Set()
  page.on('request', (request) => fonts.add(request.url().match(/geist.(latin|extended)/)?.[1]))
  for (const path of ['/', '/dental-practices']) {
    await page.goto(path)
    await laidOut(page)
  }
  expect([...fonts].filter(Boolean)).toEqual(['latin'])
})

test('a deployment’s share routes take the emoji drawings with them', () => {
  for (const route of ['share.png', 'share/[...slug]']) {
    const traced = readFileSync(
      `web/.next-test-sample/server/app/${route}/route.js.nft.json`,
      'utf8',
    )
    expect(traced, route).toContain('@iconify-json/twemoji/icons.json')
    expect(traced, route).toContain('Geist-Regular.ttf')
  }
})

test.describe('after a publish', () => {
  test.use({ privateSite: true })

  test('letters beyond Latin-1 share one font, even when the Latin one is too late', async ({
    page,
    request,
    site,
  }) => {
    await site.editor.patch('legal-terms').set({ title: NAMES }).commit()
    await expect.poll(async () => (await request.get('/terms')).text()).toContain('Şişli')
    await page.goto('/terms')
    await expect.poll(() => fontsOfHeading(page)).toEqual(['Geist'])

    await page.route(/geist.latin/, (route) => route.abort())
    await page.reload()
    await expect.poll(() => fontsOfHeading(page)).toEqual(['Geist'])
  })
})
