import type { Estimate } from '@/domain/pricing/pricing'
import { createStore } from '@/ui/store'

/**
 * The result on show in each calculator, by its address, such as "/#roi-calculator". The newest is
 * last. They outlive a page change, so that a lead or a booking can carry one.
 */
export const shownEstimates = createStore<ReadonlyMap<string, Estimate>>(new Map())

/** What outlives a reload too: one calculator's fields as they were typed, and its result. */
export interface KeptCalculator {
  fields?: Record<string, string>
  estimate?: Estimate
}

const KEY = 'calculators'

/** Stands in for session storage where that is blocked or full, until the next reload. */
let unsaved: Record<string, KeptCalculator> | undefined

/** By address, with the one that changed last at the end. */
export function keptCalculators(): Record<string, KeptCalculator> {
  try {
    return unsaved ?? { ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as object) }
  } catch {
    return {}
  }
}

export function keepCalculator(address: string, change: KeptCalculator): void {
  const { [address]: before, ...others } = keptCalculators()
  const all = { ...others, [address]: { ...before, ...change } }
  try {
    sessionStorage.setItem(KEY, JSON.stringify(all))
    unsaved = undefined
  } catch {
    unsaved = all
  }
}

export function setEstimate(address: string, estimate: Estimate | undefined): void {
  keepCalculator(address, { estimate })
  const estimates = new Map(shownEstimates.get())
  const hadOne = estimates.delete(address)
  if (estimate) estimates.set(address, estimate)
  if (estimate || hadOne) shownEstimates.set(estimates)
}

/** The result that the visitor saw last. */
export function currentEstimate(): Estimate | undefined {
  return (
    [...shownEstimates.get().values()].at(-1) ??
    Object.values(keptCalculators()).findLast((kept) => kept.estimate)?.estimate
  )
}
