import { createStore } from '@/ui/store'
import type { RoiInput } from '@/domain/pricing/input'
import type { Estimate } from '@/domain/pricing/pricing'

/** What a field says under itself. A problem stops the calculation; a notice does not. */
export interface FieldMessage {
  kind: 'problem' | 'notice'
  text: string
}

export type FieldMessages = Partial<Record<keyof RoiInput, FieldMessage>>

export const fieldMessages = createStore<FieldMessages>({})

/** The result on show. It outlives a page change, so that booking can carry it over. */
export const shownEstimate = createStore<Estimate | undefined>(undefined)

export function currentEstimate(): Estimate | undefined {
  return shownEstimate.get()
}
