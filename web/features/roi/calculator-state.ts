import type { Estimate } from '@/domain/pricing/pricing'
import { createStore } from '@/ui/store'

/**
 * The result on show in each calculator, by its address, such as "/#roi-calculator". The newest is
 * last. They outlive a page change, so that a lead or a booking can carry one.
 */
export const shownEstimates = createStore<ReadonlyMap<string, Estimate>>(new Map())

export function setEstimate(address: string, estimate: Estimate | undefined): void {
  const estimates = new Map(shownEstimates.get())
  const hadOne = estimates.delete(address)
  if (estimate) estimates.set(address, estimate)
  if (estimate || hadOne) shownEstimates.set(estimates)
}

/** The result that the visitor saw last. */
export function currentEstimate(): Estimate | undefined {
  return [...shownEstimates.get().values()].at(-1)
}
