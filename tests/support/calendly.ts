import type { Page } from '@playwright/test'

export const CALENDLY_SCRIPT = 'https://assets.calendly.com/assets/external/widget.js'

/** Like the real script, it appends a frame on each call and never removes one. */
const WIDGET = `window.Calendly = {
  initInlineWidget({ url, parentElement }) {
    const frame = { src: url, title: 'Select a Date & Time - Calendly', width: '100%', height: '100%' }
    parentElement.append(Object.assign(document.createElement('iframe'), frame))
  },
}`

const SCHEDULER = `<!doctype html><html lang="en"><title>Calendly</title>
<body style="background: #090f1f">
<button onclick="tell('event_scheduled')">Schedule Event</button>
<a href="#" onclick="chooseTime()">11:00am</a>
<output></output>
<script>
  // Like the real page, it hears a prefill only once its form is showing.
  function chooseTime() {
    tell('date_and_time_selected')
    setTimeout(() => addEventListener('message', ({ data }) => {
      if (data.event === 'calendly.prefill') document.querySelector('output').value = JSON.stringify(data.payload)
    }), 100)
  }
  const tell = (name) => parent.postMessage({ event: 'calendly.' + name, payload: {} }, '*')
  tell('event_type_viewed')
</script>`

/** Answers for Calendly's two hosts. Its page is held back until `ready` resolves. */
export async function standInForCalendly(page: Page, ready?: Promise<unknown>) {
  await page.route(CALENDLY_SCRIPT, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: WIDGET }),
  )
  await page.route('https://calendly.com/**', async (route) => {
    await ready
    await route.fulfill({ contentType: 'text/html', body: SCHEDULER })
  })
}
