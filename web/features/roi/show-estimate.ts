import { track } from '@/features/consent/track'
import { goTo } from '@/features/navigation/go-to'
import { type FieldMessages, fieldMessages, shownEstimate } from './calculator-state'
import type { RoiInput } from '@/domain/pricing/input'
import { calculateRoi } from '@/domain/pricing/pricing'

/** Fills in the calculator, runs it and brings the result into view, from any page. */
export function showEstimate(input: RoiInput, messages: FieldMessages = {}): void {
  fieldMessages.set(messages)
  shownEstimate.set({ input, result: calculateRoi(input) })
  track('roi_calculated', { service: input.serviceType })
  // On the home page a new result scrolls itself into view.
  if (location.pathname !== '/') goTo('/#roi-calculator')
}
