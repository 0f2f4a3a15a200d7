import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describePicture, imagePathsIn, parseVariant } from '@/content/images/variants'
import { parseDate, parseTimeZone } from '@/domain/parse/calendar'
import { parseEmail } from '@/domain/parse/email'
import { parseLink, parseSitePath, parseWebAddress } from '@/domain/parse/link'
import { parsePhone } from '@/domain/parse/phone'
import { parseClosingTime, parseTime } from '@/domain/parse/time'
import { unknownPlaceholders } from '@/domain/placeholders'

const seeded = { seed: 20241213, numRuns: 300 }
const pad = (value: number) => String(value).padStart(2, '0')
const jumble = (...pieces: string[]) =>
  fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 2 })) })

describe('times', () => {
  test.each([
    [540, ['9am', '9:00 AM', '09:00', ' 9 a.m. ', '9', '0900', '9:00\u202fAM', '09:00:00']],
    [1110, ['6:30pm', '18.30', '18h30', '6:30 P']],
    [720, ['12pm', 'Noon']],
    [0, ['12am', 'midnight', '0:00']],
    [undefined, ['', 'soon', '25:00', '24:01', '9:60', '13pm', '0am', '9:5', '1 2', '9-5']],
  ])('reads as %s: %j', (minutes, spellings) => {
    expect(spellings.map(parseTime)).toEqual(spellings.map(() => minutes))
  })

  test('midnight ends the day when it is a closing time', () => {
    expect(['midnight', '12am', '24:00'].map(parseClosingTime)).toEqual([1440, 1440, 1440])
  })

  test('both clocks give the same minute, and no text gives one outside the day', () => {
    fc.assert(
      fc.property(fc.nat(23), fc.nat(59), jumble(':', 'am', 'pm', '2', '4'), (h, m, noise) => {
        expect(parseTime(`${pad(h)}:${pad(m)}`)).toBe(h * 60 + m)
        expect(parseTime(`${h % 12 || 12}:${pad(m)} ${h < 12 ? 'AM' : 'PM'}`)).toBe(h * 60 + m)
        expect(parseTime(noise) ?? 0).toBeLessThanOrEqual(1440)
      }),
      seeded,
    )
  })
})

describe('phone numbers', () => {
  test('keeps a foreign number international, and refuses what cannot be dialled', () => {
    expect(parsePhone('+44 20 7946 0958')?.display).toBe('+44 20 7946 0958')
    for (const text of ['', '555-0100', 'call us', '214 555 0100 or 0101', '000 000 0000']) {
      expect(parsePhone(text)).toBeUndefined()
    }
  })

  test.each([
    ['(214) 555-0177 ext. 12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['214-555-0177 x12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['2145550177X12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['(214) 555-0177, Extension 012', '(214) 555-0177 ext. 012', 'tel:+12145550177,012'],
    ['(214) 555-0177 (ext. 12)', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['214.555.0177 #12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['tel:+12145550177;ext=12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['tel:+12145550177,12', '(214) 555-0177 ext. 12', 'tel:+12145550177,12'],
    ['+44 20 7946 0958 ext 345', '+44 20 7946 0958 x345', 'tel:+442079460958,345'],
    ['+49 30 901820 x12', '+49 30 901820 ext. 12', 'tel:+4930901820,12'],
  ])('%j dials the number and then the extension', (typed, display, href) => {
    expect(parsePhone(typed)).toMatchObject({ display, href })
  })

  test('every ordinary spelling gives the same number', () => {
    const prefix = fc.constantFrom('', '+1 ', '1-', 'tel:+1', '\u202a+1 ')
    const area = fc.constantFrom('214', '(214)')
    const gap = fc.constantFrom('', ' ', '.', '-', '\u00a0', '–')
    fc.assert(
      fc.property(prefix, area, gap, fc.nat(99), (start, code, between, end) => {
        expect(parsePhone(` ${start}${code}${between}555${between}01${pad(end)} `)).toEqual({
          display: `(214) 555-01${pad(end)}`,
          e164: `+121455501${pad(end)}`,
          href: `tel:+121455501${pad(end)}`,
        })
      }),
      seeded,
    )
  })
})

describe('links', () => {
  test.each([
    ['  https://calendly.com/team/30min \n', 'https://calendly.com/team/30min'],
    ['www.example.com/a?b=c', 'https://www.example.com/a?b=c'],
    ['/privacy#section-cookies', '/privacy#section-cookies'],
    ['#section-cookies', '#section-cookies'],
    ['hello@example.com', 'mailto:hello@example.com'],
    ['mailto:hello@example.com?subject=Hi', 'mailto:hello@example.com?subject=Hi'],
    ['(214) 555-0100', 'tel:+12145550100'],
    ['javascript:alert(1)', undefined],
    [' JaVa\tScript:alert(1)//example.com', undefined],
    ['data:text/html,hello', undefined],
    ['//example.com', undefined],
    ['https://calendly.com@example.com', undefined],
    ['not a link', undefined],
    ['calendly', undefined],
  ])('%j leads to %s', (text, href) => expect(parseLink(text)).toBe(href))

  test('no text gives another scheme, a path off the site or a header in an address', () => {
    const text = jumble('/', '/', '\\', '.', '..', ':', '@', '\t', '\n', 'javascript', 'a.com')
    fc.assert(
      fc.property(text, (typed) => {
        expect(parseLink(typed) ?? '/').toMatch(/^(https?:\/\/|mailto:|tel:|#|\/(?![/\\]))/)
        expect(parseWebAddress(typed) ?? 'https://').toMatch(/^https?:\/\//)
        const landing = new URL(parseSitePath(`/${typed}`) ?? '/', 'https://here.example')
        expect(landing.host).toBe('here.example')
        expect(parseEmail(`a${typed}@example.com`) ?? '').not.toMatch(/[\s?&<>"]/)
      }),
      seeded,
    )
    expect(parseSitePath('/.//example.com')).toBeUndefined()
  })
})

test('zones need a region, since an abbreviation does not say when the clocks change', () => {
  expect(parseTimeZone(' america/los angeles ')).toBe('America/Los_Angeles')
  expect(parseTimeZone('utc')).toBe('UTC')
  for (const text of ['EST', 'PST', 'America/Dallas', '+05:00', '']) {
    expect(parseTimeZone(text)).toBeUndefined()
  }
})

test('a date is read only if the calendar has it', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2000, max: 2100 }),
      fc.nat(13),
      fc.nat(32),
      (year, month, day) => {
        const text = `${year}-${pad(month)}-${pad(day)}`
        const days = month >= 1 && month <= 12 ? new Date(year, month, 0).getDate() : 0
        expect(parseDate(text)).toBe(day >= 1 && day <= days ? text : undefined)
      },
    ),
    seeded,
  )
})

test('a mistyped placeholder is noticed, and Vapi’s variables are not', () => {
  expect(unknownPlaceholders('{company} {phon} {{now}} {constructor}')).toEqual([
    '{phon}',
    '{constructor}',
  ])
})

test('an image has at most six files, only a drawing is enlarged, and no other name is served', () => {
  const side = fc.integer({ min: 1, max: 9000 })
  const extension = fc.constantFrom('jpg', 'png', 'svg', 'webp')
  fc.assert(
    fc.property(side, side, extension, side, (width, height, type, asked) => {
      const name = `${'a'.repeat(40)}-${width}x${height}-${type}`
      const paths = imagePathsIn(describePicture(`image-${name}`, 'slides', ''))
      const files = [...paths].map((path) => path.slice('/slides/'.length))
      expect(files.length).toBeGreaterThanOrEqual(2)
      expect(files.length).toBeLessThanOrEqual(6)
      for (const file of files) {
        expect(file).toMatch(/\.(jpg|png|webp)$/)
        expect(parseVariant(file, 'slides')?.width).toBeLessThanOrEqual(
          type === 'svg' ? 1200 : width,
        )
      }
      const guess = `${name}-${asked}.webp`
      expect(parseVariant(guess, 'slides') !== undefined).toBe(files.includes(guess))
    }),
    seeded,
  )
})
