import { openDesk, STUDIO_LOAD } from '../support/editor'
import { expect, test } from '../support/fixtures'

test.use({ privateSite: true })

// One test, because Studio takes seconds to load.
test('a salesperson works a lead in Studio', async ({ page, request, site }) => {
  test.slow()
  const note = '<img src=x onerror="document.title=1"></textarea><b>Hello</b>'
  const context = { campaign: { utm_campaign: 'spring' }, page: '/dental-practices' }
  const bo = { email: 'bo@example.com', name: '<i>Bo</i>', phone: '214 555 0142', note, context }
  for (const data of [
    { email: 'other@example.com' },
    { email: 'bot@example.com', referralSlip: 'buy now' },
    { email: 'BO@example.com', source: 'calculator' },
    { ...bo, source: 'booking', callId: 'preview-1', transcript: 'Visitor: Do you do weekends?' },
  ]) {
    await request.post('/api/leads', { data })
  }
  const stored = () => site.editor.fetch('*[email == "bo@example.com"][0]')
  const rows = page.getByRole('link', { name: /@example\.com.*·/ })
  const brief = page.getByRole('region', { name: 'Brief' })
  async function choose(action: string) {
    await page.getByRole('button', { name: 'Open document actions' }).click()
    await page.getByRole('menuitem', { name: action }).click()
  }

  await test.step('with no account, the link of an alert opens the brief', async () => {
    await page.goto(`/studio/structure/leads;${(await stored())._id}`)
    await expect(brief).toContainText(note, STUDIO_LOAD)
    await expect(rows).toHaveText([
      /bo@example\.com · <i>Bo<\/i>.*New · Inbox only · Booking request/,
      /BO@/,
      /other@/,
    ])
    await expect(page.getByRole('region', { name: 'Conversation' })).toContainText('weekends?')
    await expect(brief.getByRole('link', { name: bo.phone })).toHaveAttribute(
      'href',
      'tel:+12145550142',
    )
    const others = page.getByRole('region', { name: 'Other leads from this email' })
    await expect(others.getByRole('link')).toHaveText([/ROI calculator · New/])
  })

  await test.step("the stage, value and notes can be edited, and the visitor's words cannot", async () => {
    await page.getByRole('radio', { name: 'Won' }).check()
    await page.locator('input#value').fill('1500')
    await page.locator('textarea#notes').fill('Signed on the call')
    await expect
      .poll(stored)
      .toMatchObject({ stage: 'won', value: 1500, notes: 'Signed on the call' })
    await page.getByText('As it was received').click()
    await expect(page.locator('textarea#note')).not.toBeEditable()
  })

  await test.step('Send again says when there is nowhere to send it', async () => {
    await choose('Send again')
    await expect(page.getByText('There is nowhere to send it')).toBeVisible()
  })

  await test.step('the lists filter and search, and the report adds up', async () => {
    await openDesk(page, 'Leads by stage')
    await page.locator('a[href$=";spam"]').click()
    await expect(rows).toHaveText([/bot@/])
    await openDesk(page, 'Lead report')
    await expect(page.getByRole('group', { name: 'Totals' })).toHaveText(
      'Leads3Won1Value won$1,500Spam, not counted1',
    )
    await expect(page.getByRole('img', { name: 'Leads each day' })).toBeVisible()
    await expect(page.getByRole('row', { name: 'spring 1 1 $1,500' })).toBeVisible()
    await page.getByLabel('To (UTC)').fill('2020-01-01')
    await expect(page.getByText('No leads came in this period.')).toBeVisible()

    await page.locator('a[href$="/structure/leads"]').click()
    await page.getByPlaceholder('Search list').last().fill('signed')
    await expect(rows).toHaveText([/bo@/])
  })

  await test.step('erasing removes the person and nobody else', async () => {
    await rows.click()
    await expect(brief).toBeVisible()
    await choose('Erase this person')
    await page.getByRole('button', { name: 'Erase', exact: true }).click()
    await expect(page.getByText('Erased. Leads: 2. Conversations: 1.')).toBeVisible()
    const left = await site.editor.fetch('*[_type in ["lead", "conversation"]].email')
    expect(left.sort()).toEqual(['bot@example.com', 'other@example.com'])
  })
})
