'use client'

import { type ReactNode, useCallback, useDeferredValue, useEffect, useRef, useState } from 'react'
import { whenSeen } from '@/features/motion/when-seen'
import { useStore } from '@/ui/use-store'
import { fieldMessages, shownEstimate } from '@/features/roi/calculator-state'
import type { Company } from './results'

type Engine = typeof import('./engine')

const VISIBLE = { threshold: 0.1 }
const NEAR = { rootMargin: '800px' }

interface Props {
  company: Company
  fields: ReactNode
  /** What stands in for the chart until there is a result. */
  sketch: ReactNode
}

/** The only part of the calculator in the first load: it holds the form and fetches the rest. */
export function CalculatorShell({ company, fields, sketch }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null)
  const latest = useStore(shownEstimate)
  // A result is drawn in the background, so the press is answered first. It is hidden at once.
  const drawn = useDeferredValue(latest)
  const estimate = latest && drawn
  const [engine, setEngine] = useState<Engine | null>()
  const [hasService, setHasService] = useState(false)

  const withEngine = useCallback((work?: (engine: Engine, form: HTMLFormElement) => void) => {
    import('./engine').then(
      (loaded) => {
        setEngine(loaded)
        if (form.current) work?.(loaded, form.current)
      },
      () => setEngine(null),
    )
  }, [])

  useEffect(() => {
    if (!form.current) return
    const { elements } = form.current
    const section = form.current.closest('section') ?? form.current
    const stopLoading = whenSeen([section], NEAR, () => withEngine())
    const stopSelecting = whenSeen([section], VISIBLE, () => {
      const service = elements.namedItem('serviceType') as RadioNodeList
      service.value ||= 'voice'
      setHasService(true)
    })
    if ([...new URLSearchParams(location.search).keys()].some((key) => elements.namedItem(key))) {
      withEngine((loaded, element) => loaded.openSharedLink(element))
    }
    return () => {
      stopLoading()
      stopSelecting()
      fieldMessages.set({})
    }
  }, [withEngine])

  useEffect(() => {
    if (latest) withEngine()
  }, [latest, withEngine])

  return (
    <div className="roi panel grid grid-cols-1 overflow-clip lg:grid-cols-[23.5rem_minmax(0,1fr)] print:block">
      <form
        ref={form}
        aria-label="ROI calculator"
        autoComplete="off"
        className="flex flex-col p-5 sm:p-8 print:hidden"
        onInput={({ target }) => {
          const { name } = target as HTMLInputElement
          const serviceChanged = name === 'serviceType'
          if (serviceChanged) setHasService(true)
          shownEstimate.set(undefined)
          fieldMessages.set(serviceChanged ? {} : { ...fieldMessages.get(), [name]: undefined })
        }}
        onBlur={({ target }) => {
          if (target instanceof HTMLInputElement) withEngine((loaded) => loaded.checkField(target))
        }}
        onSubmit={(event) => {
          event.preventDefault()
          withEngine((loaded, element) => loaded.calculate(element))
        }}
      >
        {fields}
        <button
          disabled={!hasService && !estimate}
          className={`button mt-auto ${latest ? 'button-secondary' : 'button-primary'}`}
        >
          Calculate
        </button>
      </form>
      {engine && estimate ? (
        <engine.Results estimate={estimate} company={company} form={form} />
      ) : (
        <div className="roi-pane">
          <p className="min-h-[2lh] max-w-sm text-2xl leading-tight font-medium tracking-tight sm:text-3xl">
            {engine === null
              ? 'The calculator could not load. Check your connection and reload.'
              : hasService
                ? 'Enter your details to see potential savings'
                : 'Select a service to begin'}
          </p>
          {sketch}
        </div>
      )}
      <p role="status" className="sr-only">
        {estimate && engine?.summarizeEstimate(estimate)}
      </p>
    </div>
  )
}
