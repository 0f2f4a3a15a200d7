'use client'

// Next sends every page of a route all the client components that the route can render. These
// wrappers are all that it sees, so a page fetches a form's code only if it has that form.
import { type ComponentProps, lazy, type ReactNode } from 'react'

const RETRY_AFTER_MS = 3000

/** The prerendered form stays on show while this waits. A rejection would replace the whole page. */
const untilLoaded = <T,>(load: () => Promise<T>): Promise<T> =>
  load().catch(async (error: Error) => {
    if (error.name !== 'ChunkLoadError') throw error
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS))
    return untilLoaded(load)
  })

const Calculator = lazy(async () => ({
  default: (await untilLoaded(() => import('./calculator/calculator-shell'))).CalculatorShell,
}))

const LeadForm = lazy(async () => ({
  default: (await untilLoaded(() => import('@/features/leads/lead-form'))).LeadForm,
}))

export const LazyCalculator = (props: ComponentProps<typeof Calculator>): ReactNode => (
  <Calculator {...props} />
)

export const LazyLeadForm = (props: ComponentProps<typeof LeadForm>): ReactNode => (
  <LeadForm {...props} />
)
