import { visit } from '../support/editor'
import { expect, test } from '../support/fixtures'

test.use({ privateSite: true })

const PAGES = ['/', '/book-call', '/terms', '/pricing', '/articles']

test('visitors keep the last good pages through bad content and outages', async ({
  request,
  site,
}) => {
  const setPhone = (phone: string | null) => site.editor.patch('settings').set({ phone }).commit()
  const showsEverywhere = async (text: string) => {
    for (const path of PAGES) await expect.poll(() => visit(site, path)).toContain(text)
  }
  async function stillServed() {
    for (const path of PAGES) {
      const reply = await request.get(path)
      expect([reply.status(), (await reply.text()).includes('555-0112')]).toEqual([200, true])
    }
    const [slide] = /\/slides\/[\w-]+\.webp/.exec(await visit(site))
    expect((await request.get(slide)).status()).toBe(200)
  }

  await test.step('two quick publishes end on the later one', async () => {
    await setPhone('214 555 0111')
    await setPhone('214 555 0112')
    await showsEverywhere('555-0112')
  })

  await test.step('a required field goes missing, and other edits still go live', async () => {
    await setPhone(null)
    await site.editor.patch('navigation').set({ 'menu[0].label': 'Start here' }).commit()
    await showsEverywhere('Start here')
    await expect.poll(site.log).toContain('field "phone" of document "settings" is missing')
    await stillServed()
  })

  async function publishDuring(outage: typeof site.hosted.outage) {
    site.hosted.outage = outage
    const asked = site.hosted.requests.length
    await site.editor
      .patch('settings')
      .set({ phone: '214 555 0112', tagline: `Tagline ${outage ?? 'restored'}` })
      .commit()
    await expect.poll(() => site.hosted.requests.length).toBeGreaterThan(asked)
  }

  for (const outage of [500, 429, 'drop'] as const) {
    await test.step(`Sanity fails with ${outage}`, async () => {
      const logged = site.log().length
      await publishDuring(outage)
      // A visit starts each stale page's render. Only once renders have failed is there a risk to check.
      await stillServed()
      await expect.poll(() => site.log().slice(logged)).toContain('Cannot read content from Sanity')
      await stillServed()
      expect(await visit(site)).not.toContain(`Tagline ${outage}`)
    })
  }

  await test.step('Sanity is back', async () => {
    await publishDuring(undefined)
    await showsEverywhere('Tagline restored')
  })

  await test.step('Sanity never answers', async () => {
    await publishDuring('hang')
    await stillServed()
  })
  expect(site.log()).not.toContain(site.settings.SANITY_READ_TOKEN)
})
