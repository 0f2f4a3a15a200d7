import { openCallPage } from '../support/call-page'
import { expect, test } from '../support/fixtures'

test('stopping at any stage releases the microphone, and the next call works', async ({
  page,
  site,
}) => {
  const { vapi, call, expectReleased, expectNextCallWorks } = await openCallPage(page, site)
  const joins = async () => (await vapi.received('join-meeting')).length
  async function stopDuring(hold: 'post' | 'bundle') {
    vapi.scenario = { hold }
    await call.start.click()
    await expect.poll(vapi.isHolding).toBe(true)
    await call.end.click()
    await expectReleased()
  }

  await test.step('the permission prompt', async () => {
    await page.evaluate(() => {
      window.microphone.prompt = () => new Promise((allow) => (window.microphone.allow = allow))
    })
    await call.start.click()
    await expect(call.panel).toContainText('Allow the microphone')
    await page.clock.fastForward(1000)
    await page.getByRole('button', { name: 'Loading...' }).click()
    await expect(call.panel).toBeHidden()
    await page.evaluate(() => window.microphone.allow?.())
    await expect.poll(() => page.evaluate(() => window.microphone.tracks.length)).toBe(1)
    await expectReleased()
    expect(vapi.posts).toHaveLength(0)
    await expectNextCallWorks()
  })

  await test.step('the POST, whose answer comes in the middle of the next call', async () => {
    await stopDuring('post')
    await call.connect()
    const lateAnswer = page.waitForEvent('requestfinished', (request) => request === vapi.posts[1])
    vapi.release()
    await lateAnswer
    await vapi.transcript('assistant', 'Still here.')
    await expect(call.captions).toHaveText(['Mati: Still here.'])
    await call.end.click()
    await expectReleased()
    expect(await joins()).toBe(2)
  })

  await test.step('the bundle load', async () => {
    await stopDuring('bundle')
    vapi.release()
    await expectNextCallWorks()
    expect(await joins()).toBe(3)
  })

  await test.step('the join', async () => {
    vapi.scenario = { room: { join: 'hang' } }
    await call.start.click()
    await expect.poll(joins).toBe(4)
    await call.end.click()
    await expectReleased()
    await expectNextCallWorks()
  })
})

test('a call ends on a fatal error, and only then', async ({ page, site }) => {
  const { vapi, call, expectNotice } = await openCallPage(page, site)
  const ejection = {
    action: 'error',
    errorMsg: 'Meeting has ended',
    error: { type: 'ejected', msg: 'Meeting has ended' },
  }

  await test.step('blocked autoplay and a failed noise filter leave it running', async () => {
    vapi.scenario = { room: { noiseFilter: 'fail' } }
    await page.evaluate(() => {
      const { play } = HTMLMediaElement.prototype
      HTMLMediaElement.prototype.play = async () => {
        HTMLMediaElement.prototype.play = play
        throw new DOMException('', 'NotAllowedError')
      }
    })
    await call.start.click()
    await call.panel.getByRole('button', { name: 'Hear Mati' }).click()
    await expect(call.stop).toBeVisible()
    await expect.poll(() => vapi.received('update-input-settings')).toHaveLength(1)
    await vapi.push({ action: 'error', errorMsg: 'The room expired', error: { type: 'exp-room' } })
    await expectNotice('An error occurred')
    await expect(call.panel).toContainText('The room expired')
  })

  await test.step('an ejection with no ended status is a normal end', async () => {
    await call.connect()
    await vapi.push(ejection)
    await expectNotice('The call has ended')
    await expect(call.panel.getByRole('button', { name: 'Call again' })).toBeVisible()
  })

  await test.step('an ejection after an ended status is a normal end', async () => {
    await call.connect()
    await vapi.send({ type: 'status-update', status: 'ended', endedReason: 'assistant-ended-call' })
    await vapi.push(ejection)
    await expectNotice('Mati ended the call')
  })

  await test.step('Daily loses the microphone', async () => {
    await call.connect()
    await vapi.push({ action: 'camera-error', error: { type: 'permissions' } })
    await expectNotice('The microphone is blocked')
  })

  await test.step('the network drops, comes back, and drops for good', async () => {
    await call.connect()
    await vapi.network('interrupted')
    await expect(call.panel).toContainText('Trying to reconnect')
    await vapi.network('connected')
    await expect(call.panel).not.toContainText('Trying to reconnect')
    await page.clock.fastForward(20_000)
    await page.context().setOffline(true)
    await expect(call.panel).toContainText('Trying to reconnect')
    await page.clock.fastForward(15_000)
    await expectNotice('The connection was lost')
    await page.context().setOffline(false)
  })

  await test.step('the room closes', async () => {
    await call.connect()
    await vapi.push({ action: 'left-meeting' })
    await expect(call.panel).toBeHidden()
    expect(await vapi.liveTracks()).toBe(0)
  })
})
