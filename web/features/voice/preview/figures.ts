/** Picks the calculator's inputs out of a sentence, such as "40 calls a day, 3 minutes each". */
import type { NumberField, RoiInput } from '@/domain/pricing/input'
import { parseNumber } from '@/domain/pricing/parse-number'
import { withDigits } from './spoken-numbers'

export type Figures = Partial<RoiInput>

const WORKING_HOURS_A_MONTH = 173
/** Pay of this much, with no period named, is taken to be a year's. The reply says so. */
const YEARLY_PAY_FROM = 20_000

/** How many of each period make a month. */
const VOLUME_PERIODS: Rates = [
  [/\b(day|daily|night)\b/, 30],
  [/\bweek/, 52 / 12],
  [/\b(year|annual)/, 1 / 12],
]
const PAY_PERIODS: Rates = [[/\b(hour|hr)/, WORKING_HOURS_A_MONTH], ...VOLUME_PERIODS]
const MINUTE_UNITS: Rates = [
  [/^\W*sec/, 1 / 60],
  [/^\W*h(ou)?r/, 60],
]

type Rates = [words: RegExp, factor: number][]

/** What a number is, by the words after it, else by the words before it. The first match wins. */
const CLUES: [field: NumberField, after: RegExp, before: RegExp][] = [
  ['employeeCostPerMonth', /^ (dollars|bucks|usd)/, /(\$|\b(pay|paid|salary|earns?)\b\D*)$/],
  [
    'peakConcurrentCalls',
    /^ (\w+ )?(lines?|at once|at a time|at the same|at peak|concurrent|simultaneous)/,
    /\b(peak|lines)\b\D*$/,
  ],
  [
    'averageMinutesPerCall',
    /^[ -]?(min|sec|hours? (each|per|long|a call))/,
    /\b(last|lasts|length)\b\D*$/,
  ],
  [
    'volumePerMonth',
    /^\+? (\w+ )?(calls?|chats?|conversations|messages|interactions|inquiries|tickets)\b/,
    /\b(volume|calls|chats) (is|are|of|to)\D*$/,
  ],
  [
    'employeeCount',
    /^ ([\w-]+ )?(staff|people|person|employees?|receptionists?|reps?|workers?|of us)\b/,
    /\b(team|staff) (of|is) $/,
  ],
]

/** "Me and my wife", but not "me and my sons", who could be any number. */
const A_PAIR = /\b(me|myself) and my \w*[^\Ws]$|^my \w*[^\Ws] and (i|me)$|\bboth of us\b/

/** A range such as "200 to 300" counts as its middle. */
const NUMBER =
  /((?:^|(?<= ))-|minus |negative )?(\d+(?:\.\d+)?)(?: ?(?:-|–|to|or) ?\$?(\d+(?:\.\d+)?))?/g

/** `asked` is the field that a bare number would answer. Expects lower case. */
export function readFigures(sentence: string, asked?: NumberField): Figures {
  // Such as "5.000", which the calculator's own fields refuse too.
  const written = sentence.match(/[\d,]*\d\.\d+/g) ?? []
  if (written.some((number) => parseNumber(number) === 'ambiguous')) return {}

  const text = withDigits(
    sentence
      .replace(A_PAIR, '2 people')
      .replace(/\b(just|only) (me|myself)\b|\b(me alone|by myself)\b/, '1 person')
      .replace(/^(about |around |maybe )?a minute$/, '1 minute')
      .replace(/\bbetween (.+?) and /, '$1 to ')
      .replace(/\b24\W7\b/g, ''),
  )
  // Such as "1,50" and "1.2.3", where any reading would be a guess.
  if (/\d,\d|\.\d+\.\d/.test(text)) return {}

  const figures: Figures = {}
  const numbers = [...text.matchAll(NUMBER)]
  for (const { 0: whole, 1: sign, 2: low, 3: high, index } of numbers) {
    const before =
      text
        .slice(0, index)
        .split(/[\d,;]/)
        .at(-1) ?? ''
    const [after = ''] = text.slice(index + whole.length).split(/[\d,;$]/)
    const bare = numbers.length === 1 && text.split(' ').length <= 8 ? asked : undefined
    const field = identify(before, after) ?? bare
    const value = middle(Number(low), Number(high ?? low)) * (sign ? -1 : 1)
    if (field) figures[field] = inFieldUnits(field, value, after)
  }
  return figures
}

export function readService(text: string): RoiInput['serviceType'] | undefined {
  const chat = /\b(chat|messages|text)/.test(text)
  const voice = /\b(voice|phones?|calls?)\b/.test(text)
  return voice ? 'voice' : chat ? 'chatbot' : undefined
}

function identify(before: string, after: string): NumberField | undefined {
  if (before.endsWith('$')) return 'employeeCostPerMonth'
  const clue =
    CLUES.find(([, follows]) => follows.test(after)) ??
    CLUES.find(([, , precedes]) => precedes.test(before))
  return clue?.[0]
}

function middle(low: number, high: number): number {
  // In "two to three thousand", the scale belongs to both ends.
  const scale = [1000, 100].find((each) => high % each === 0 && low < 10 && low * each < high) ?? 1
  return (low * scale + high) / 2
}

function inFieldUnits(field: NumberField, value: number, after: string): number {
  const factor = (rates: Rates) => rates.find(([words]) => words.test(after))?.[1] ?? 1
  const toCents = (amount: number) => Math.round(amount * 100) / 100
  if (field === 'volumePerMonth') return Math.round(value * factor(VOLUME_PERIODS))
  if (field === 'employeeCostPerMonth') {
    const yearly = value >= YEARLY_PAY_FROM && !/\bmo(nth|\b)/.test(after)
    return toCents(value * (yearly ? 1 / 12 : factor(PAY_PERIODS)))
  }
  return field === 'averageMinutesPerCall' ? toCents(value * factor(MINUTE_UNITS)) : value
}
