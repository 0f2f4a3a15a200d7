import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { renderVariant } from '@/content/images/render'
import { describePicture, parseVariant } from '@/content/images/variants'
import { connectTo } from '../support/dataset'
import { listenOnLoopback } from '../support/loopback'

async function largestWebp(upload: Buffer | string, name: string, folder: 'slides' | 'brand') {
  const { url, close } = await listenOnLoopback((_, response) => response.end(upload))
  onTestFinished(close)
  const { src } = describePicture(`image-${'a'.repeat(40)}-${name}`, folder, '')
  const variant = parseVariant(src.split('/').at(-1).replace(/\w+$/, 'webp'), folder)
  return sharp(await renderVariant(connectTo(url, '').sanity, variant)).metadata()
}

test('a screenshot too tall for WebP is scaled to fit', async () => {
  const create = { width: 100, height: 20_000, channels: 3, background: 'teal' } as const
  const upload = await sharp({ create }).png().toBuffer()
  expect(await largestWebp(upload, '100x20000-png', 'slides')).toMatchObject({ height: 16_383 })
})

test('a crop is honoured, and a square is cut around the hotspot', async () => {
  const id = `image-${'a'.repeat(40)}-2000x1000-png`
  const crop = { left: 0.5, right: 0, top: 0, bottom: 0.5 }
  expect(describePicture(id, 'slides', '', { crop })).toMatchObject({
    width: 1000,
    height: 500,
    src: expect.stringContaining('-1000_0_1000_500-'),
  })

  const hotspot = { x: 0.9, y: 0.5, width: 0.1, height: 0.1 }
  expect(describePicture(id, 'slides', '', { hotspot }).focus).toBe('90% 50%')
  expect(describePicture(id, 'brand', '', { hotspot, aspect: 1 }).src).toContain(
    '-1000_0_1000_1000-',
  )
  expect(describePicture(id, 'slides', '', { crop: { ...crop, right: 0.7 } })).toMatchObject({
    width: 1200,
    height: 600,
  })
})

test('a drawing is drawn large, whatever size it claims', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle r="9"/></svg>'
  expect(await largestWebp(svg, '24x24-svg', 'brand')).toMatchObject({ width: 1200 })
})
