import { afterPaint } from '@/ui/after-paint'
import { layOutNow } from '@/ui/late-layout/lay-out'
import { fieldMessages, shownEstimate } from '@/features/roi/calculator-state'
import { NUMBER_FIELDS, type RoiInput } from '@/domain/pricing/input'
import { parseNumber } from '@/domain/pricing/parse-number'
import { type FieldTexts, type Reading, readField, readFields } from './read-fields'
import { FIELD_NAMES, readSharedLink, sharedLink, writeFields } from './shared-link'
import { showEstimate } from '@/features/roi/show-estimate'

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

function show(form: HTMLFormElement, { input, messages }: Reading) {
  if (input) return showEstimate(input, messages)
  fieldMessages.set(messages)
  shownEstimate.set(undefined)
  const first = FIELD_NAMES.find((name) => messages[name]?.kind === 'problem')
  // A frame later, because a field of the other service is only shown once it is marked invalid.
  afterPaint(() => form.querySelector<HTMLElement>(`[name=${first}]`)?.focus())
}

/** Checks a field that the visitor has left, and raises a peak to its minimum. */
export function checkField(field: HTMLInputElement): void {
  const name = NUMBER_FIELDS.find((candidate) => candidate === field.name)
  if (!name || document.activeElement === field) return
  const { value, message } = readField(name, field.value)
  if (!message) return
  if (value !== undefined) field.value = String(value)
  fieldMessages.set({ ...fieldMessages.get(), [name]: message })
}

let openedLink: string | undefined

export function calculate(form: HTMLFormElement): void {
  const texts = readForm(form)
  if (!texts.serviceType) return
  const { input, messages } = readFields(texts)
  // A notice given on leaving a field stays, since the press of this button is often what left it.
  const notices = Object.entries(fieldMessages.get()).filter(([, said]) => said?.kind === 'notice')
  show(form, { input, messages: { ...Object.fromEntries(notices), ...messages } })

  // An address that came from a shared link must not go on describing an older result.
  if (input && openedLink === location.search) {
    history.replaceState(null, '', sharedLink(input))
    openedLink = location.search
  }
}

export function openSharedLink(form: HTMLFormElement): void {
  if (openedLink === location.search && shownEstimate.get()) return
  openedLink = location.search
  layOutNow()
  const reading = readSharedLink(location.search)
  for (const name of FIELD_NAMES) control(form, name).value = reading.texts[name]
  show(form, reading)
}
