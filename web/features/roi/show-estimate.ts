import type { RoiInput } from '@/domain/pricing/input'
import { calculateRoi } from '@/domain/pricing/pricing'
import { track } from '@/features/consent/track'
import { goTo } from '@/features/navigation/go-to'
import { setEstimate } from './calculator-state'

export function runCalculator(address: string, input: RoiInput): void {
  setEstimate(address, { input, result: calculateRoi(input) })
  track('roi_calculated', { service: input.serviceType })
}

/** Runs this page's calculator, or else the home page's, and brings the result into view. */
export function showEstimate(input: RoiInput): void {
  const isOnThisPage = document.getElementById('roi-calculator') !== null
  const address = `${isOnThisPage ? location.pathname : '/'}#roi-calculator`
  runCalculator(address, input)
  // On the open page a new result scrolls itself into view.
  if (!isOnThisPage) goTo(address)
}
