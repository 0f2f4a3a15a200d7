import { openCallPage } from '../support/call-page'
import { expect, test } from '../support/fixtures'
import { expectAccessible } from '../support/page-checks'

test('an industry page presets the trade, and the owner’s note outlasts the call', async ({
  page,
  site,
}) => {
  const { vapi, call } = await openCallPage(page, site)
  await page.goto('/dental-practices')
  await call.rolePlay.click()
  await expect(call.panel.getByLabel('Trade')).toHaveValue('scenario-dental')
  await call.panel.getByLabel('Business name').fill('Oak & Elm Dental')
  await page.keyboard.press('Enter')
  await expect(call.stop).toBeVisible()
  expect(site.vapi.calls.at(-1)?.overrides).toMatchObject({
    firstMessage: expect.stringContaining('Thank you for calling Oak & Elm Dental.'),
    variableValues: {
      rolePlay: expect.stringContaining('Dental practice'),
      currentPage: expect.stringContaining('(/dental-practices)'),
    },
  })

  await call.panel.getByRole('button', { name: 'See the note' }).click()
  await expect.poll(vapi.lastSent).toMatchObject({ message: { role: 'user' } })
  const details = [{ label: 'Name', value: '<b>Ana</b>' }]
  await vapi.callTool('show_owner_note', { request: 'A chipped tooth', details, urgent: true })
  await expect(call.note.getByRole('definition')).toHaveText(['A chipped tooth', '<b>Ana</b>'])
  await expect.poll(vapi.lastSent).toMatchObject({
    message: { content: expect.stringContaining('Step out of the role') },
    triggerResponseEnabled: true,
  })

  await call.end.click()
  await expect(call.note).toContainText('Oak & Elm Dental')
  await expectAccessible(page, '.bottom-stack')
  await call.note.getByRole('link', { name: 'Book a call' }).click()
  await expect(page).toHaveURL('/book-call')
  expect(await vapi.liveTracks()).toBe(0)
})

/** As a browser's translation does, it swaps every text node for a <font>, now and from now on. */
function translatePage() {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const found: Text[] = []
    while (texts.nextNode()) found.push(texts.currentNode as Text)
    for (const text of found) {
      if (!text.parentElement?.closest('.voice-demo, .bottom-stack')) continue
      if (text.parentElement.closest('font, option')) continue
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
    }
  }
  translate()
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true })
}

test('the call stays current in a page that the browser has translated', async ({ page, site }) => {
  const { vapi, call, expectNotice } = await openCallPage(page, site)
  await expect(call.start).toBeEnabled()
  await page.evaluate(translatePage)
  await call.connect()
  await expect(call.stop).toHaveText('')
  await expect(call.panel).toContainText('Listening')

  await vapi.transcript('user', 'Do you', 'partial')
  await expect(call.panel).toContainText('You are speaking')
  await vapi.transcript('user', 'Do you work weekends?')
  await expect(call.captions).toHaveText(['You: Do you work weekends?'])
  await expect(call.captions.locator('font')).toHaveCount(2)
  await page.clock.fastForward(120_000)
  await expect(call.panel.getByRole('timer')).toHaveText(/^[2-4]:\d\d$/)

  await vapi.network('interrupted')
  await expect(call.panel).toContainText('Trying to reconnect')
  await vapi.network('connected')
  await vapi.callTool('show_owner_note', { request: 'A quote', details: [] })
  await call.note.getByRole('button', { name: 'Close the note' }).click()
  await vapi.send({ type: 'status-update', status: 'ended', endedReason: 'silence-timed-out' })
  await expectNotice('after a silence')
})
