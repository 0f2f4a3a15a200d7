import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { BRIGHTEST } from '@/sections/hero/shader/glsl'
import { createQualityGovernor, pixelRatio } from '@/sections/hero/shader/quality'

describe('quality', () => {
  const settle = (frameMs) => {
    const governor = createQualityGovernor()
    for (let frame = 0; frame < 500; frame++) governor.record(frameMs(governor.quality(), frame))
    return governor.quality()
  }

  test('the pixel ratio is capped at 1.5', () => {
    const full = createQualityGovernor().quality()
    expect([1, 1.5, 3].map((device) => pixelRatio(device, full))).toEqual([1, 1.5, 1.5])
  })

  test('a device that keeps up stays at full quality through a hiccup', () => {
    expect(settle((_, frame) => (frame % 100 ? 16.7 : 2000))).toEqual({ scale: 1, fps: 60 })
  })

  test('a slow device stops at the first level that it can hold', () => {
    const costAtFullSize = 80
    const quality = settle(({ scale, fps }) => Math.max(1000 / fps, costAtFullSize * scale ** 2))
    expect(quality).toEqual({ scale: 0.7, fps: 30 })
  })

  test('a hopeless device ends at the lowest level', () => {
    expect(settle(() => 900)).toEqual({ scale: 0.5, fps: 10 })
  })

  test('a device with no graphics card starts low', () => {
    expect(createQualityGovernor({ software: true }).quality()).toEqual({ scale: 0.5, fps: 15 })
  })
})

test('the hero text keeps AA contrast over the brightest pixel that the shader can draw', () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(rgb[i] / 255), 0)
  const css = readFileSync('web/sections/hero/hero.css', 'utf8')
  const colour = (text, property) => [
    ...Buffer.from(text.match(new RegExp(`\\s${property}: #(\\w{6})`))[1], 'hex'),
  ]
  const contrast = (rgb) => (luminance(rgb) + 0.05) / (luminance(BRIGHTEST) + 0.05)

  expect(contrast(colour(css, '--color-muted'))).toBeGreaterThanOrEqual(4.5)
  expect(contrast(colour(css, '--color-faint'))).toBeGreaterThanOrEqual(4.5)
  // The rotating word is large text, in the theme's glow mixed with white.
  const share =
    css.match(/\scolor: color-mix\(in srgb, var\(--color-glow\) (\d+)%, white\)/)[1] / 100
  const glow = colour(readFileSync('web/ui/theme.css', 'utf8'), '--color-glow')
  const word = glow.map((channel) => share * channel + (1 - share) * 255)
  expect(contrast(word)).toBeGreaterThanOrEqual(3)
})
