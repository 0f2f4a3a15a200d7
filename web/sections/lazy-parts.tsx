'use client'

// Next sends every page of a route all the client components that the route can render. These
// wrappers are all that it sees, so a page fetches a form's code only if it has that form.
import { type ComponentProps, lazy, type ReactNode } from 'react'

const Calculator = lazy(async () => ({
  default: (await import('./calculator/calculator-shell')).CalculatorShell,
}))

const LeadForm = lazy(async () => ({
  default: (await import('@/features/leads/lead-form')).LeadForm,
}))

export const LazyCalculator = (props: ComponentProps<typeof Calculator>): ReactNode => (
  <Calculator {...props} />
)

export const LazyLeadForm = (props: ComponentProps<typeof LeadForm>): ReactNode => (
  <LeadForm {...props} />
)
