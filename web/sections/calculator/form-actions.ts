import type { Dispatch, SetStateAction } from 'react'
import { NUMBER_FIELDS, type RoiInput } from '@/domain/pricing/input'
import { parseNumber } from '@/domain/pricing/parse-number'
import { calculateRoi, type Estimate } from '@/domain/pricing/pricing'
import { keptCalculators, setEstimate, shownEstimates } from '@/features/roi/calculator-state'
import { runCalculator } from '@/features/roi/show-estimate'
import { afterPaint } from '@/ui/after-paint'
import { layOutNow } from '@/ui/late-layout/lay-out'
import {
  type FieldMessages,
  type FieldTexts,
  type Reading,
  readField,
  readFields,
} from './read-fields'
import { FIELD_NAMES, readSharedLink, sharedLink, writeFields } from './shared-link'

/** One calculator on the page. */
export interface Calculator {
  /** Its page and section, such as "/#roi-calculator". */
  address: string
  form: HTMLFormElement
  setMessages: Dispatch<SetStateAction<FieldMessages>>
}

const control = (form: HTMLFormElement, name: keyof RoiInput) =>
  form.elements.namedItem(name) as HTMLInputElement | RadioNodeList

function readForm(form: HTMLFormElement): FieldTexts {
  return Object.fromEntries(
    FIELD_NAMES.map((name) => [name, control(form, name).value]),
  ) as FieldTexts
}

/** Makes the form agree with a result, keeping the visitor's own spelling where it already does. */
export function fillForm(form: HTMLFormElement, input: RoiInput): void {
  const texts = writeFields(input)
  for (const name of FIELD_NAMES) {
    const field = control(form, name)
    if (parseNumber(field.value) !== input[name]) field.value = texts[name]
  }
}

function show({ address, form, setMessages }: Calculator, { input, messages }: Reading) {
  // A notice given on leaving a field stays, since the press of Calculate is often what left it.
  setMessages((shown) => {
    const notices = Object.entries(shown).filter(([, message]) => message?.kind === 'notice')
    return { ...Object.fromEntries(notices), ...messages }
  })
  if (input) return runCalculator(address, input)
  setEstimate(address, undefined)
  const first = FIELD_NAMES.find((name) => messages[name]?.kind === 'problem')
  // A frame later, because a field of the other service is only shown once it is marked invalid.
  afterPaint(() => form.querySelector<HTMLElement>(`[name=${first}]`)?.focus())
}

/** Checks a field that the visitor has left, and raises a peak to its minimum. */
export function checkField({ setMessages }: Calculator, field: HTMLInputElement): void {
  const name = NUMBER_FIELDS.find((candidate) => candidate === field.name)
  if (!name || document.activeElement === field) return
  const { value, message } = readField(name, field.value)
  if (!message) return
  if (value !== undefined) field.value = String(value)
  setMessages((shown) => ({ ...shown, [name]: message }))
}

let opened: { address: string; search: string } | undefined

const showsOpenedLink = ({ address }: Calculator) =>
  opened?.address === address && opened.search === location.search

export function calculate(calculator: Calculator): void {
  const texts = readForm(calculator.form)
  if (!texts.serviceType) return
  const reading = readFields(texts)
  show(calculator, reading)

  // An address that came from a shared link must not go on describing an older result.
  if (reading.input && showsOpenedLink(calculator)) {
    history.replaceState(null, '', location.pathname + sharedLink(reading.input))
    opened = { address: calculator.address, search: location.search }
  }
}

/** A result scrolls into view when it is new, and not again on each return to the page. */
export const revealed = new WeakSet<Estimate>()

/** Draws the result from before a reload again, at today's prices. */
export function restoreEstimate(address: string): void {
  const input = keptCalculators()[address]?.estimate?.input
  if (!input || shownEstimates.get().has(address)) return
  const estimate = { input, result: calculateRoi(input) }
  revealed.add(estimate)
  setEstimate(address, estimate)
}

export function openSharedLink(calculator: Calculator): void {
  const { address, form } = calculator
  if (showsOpenedLink(calculator) && shownEstimates.get().has(address)) return
  opened = { address, search: location.search }
  layOutNow()
  const reading = readSharedLink(location.search)
  for (const name of FIELD_NAMES) control(form, name).value = reading.texts[name]
  show(calculator, reading)
}
