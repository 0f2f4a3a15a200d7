import sharp from 'sharp'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { drawShareCard } from '@/features/seo/share-card'
import { drawableWords } from '@/features/seo/share-text'

const realFetch = fetch
let requests: string[]

beforeEach(() => {
  requests = []
  vi.stubGlobal('fetch', (url: string) => {
    if (String(url).startsWith('data:')) return realFetch(url)
    requests.push(String(url))
    return Promise.reject(new Error('No network'))
  })
})
afterEach(() => void vi.unstubAllGlobals())

async function draw(text: string) {
  const card = await drawShareCard({ companyName: 'Outwork AI' }, { text })
  return sharp(await card.arrayBuffer())
    .removeAlpha()
    .raw()
    .toBuffer()
}

const written = async (text: string) =>
  (await drawableWords(text))
    .map((word) => word.map((piece) => (typeof piece === 'string' ? piece : '[]')).join(''))
    .join(' ')

test.each([
  ['Łódź, Nguyễn, Şişli, Київ™', 'Łódź, Nguyễn, Şişli, Київ™'],
  ['Nguyễn'.normalize('NFD'), 'Nguyễn'],
  ['Call📞 us 🇺🇸 👩🏽‍💻 1️⃣ ❤️', 'Call[] us [] [] [] []'],
  ['24\u20117\u00a0a\u00add\u200b ⌘ Ṣade', '24-7 ad Sade'],
  ['Welcome to 東京', ''],
])('%s is drawn as %s', async (text, drawn) => {
  expect(await written(text)).toBe(drawn)
})

test('no character of any script makes the renderer ask another host', async () => {
  const kept = new Set<string>()
  for (let code = 0x20; code <= 0xffff; code++) {
    const pieces = (await drawableWords(String.fromCharCode(code))).flat()
    for (const piece of pieces)
      if (typeof piece === 'string') [...piece].forEach((each) => kept.add(each))
  }
  expect(kept.size).toBeGreaterThan(500)
  for (const text of [[...kept].join(' '), '東京 مرحبا שלום नमस्ते สวัสดี Αθήνα', '📞🇺🇸 𝐁old'])
    await draw(text)
  expect(requests).toEqual([])
})

test('an emoji is drawn in its own colours', async () => {
  const redPixels = (pixels: Buffer) =>
    pixels.filter((red, at) => at % 3 === 0 && red > 200 && pixels[at + 1] < 70).length
  expect(redPixels(await draw('We you'))).toBe(0)
  expect(redPixels(await draw('We ❤️ you'))).toBeGreaterThan(2000)
})
