import { type ReactNode, useCallback, useDeferredValue, useEffect, useRef, useState } from 'react'
import type { RoiInput } from '@/domain/pricing/input'
import { whenSeen } from '@/features/motion/when-seen'
import {
  keepCalculator,
  keptCalculators,
  setEstimate,
  shownEstimates,
} from '@/features/roi/calculator-state'
import { afterPaint } from '@/ui/after-paint'
import { useStore } from '@/ui/use-store'
import type { Calculator } from './form-actions'
import { FormFields } from './form-fields'
import type { FieldMessages } from './read-fields'
import type { CalculatorWording, Company } from './results'

type Engine = typeof import('./engine')

const VISIBLE = { threshold: 0.1 }
const NEAR = { rootMargin: '800px' }
const FIRST_ID = 'roi-calculator'

interface Props {
  path: string
  sectionId: string
  defaults: Partial<RoiInput>
  company: Company
  wording: CalculatorWording
  /** What stands in for the chart until there is a result. */
  sketch: ReactNode
}

/** Puts back what was typed earlier in the visit, unless the visitor has already typed anew. */
function restoreFields(form: HTMLFormElement, texts: Record<string, string> = {}): void {
  for (const field of form.querySelectorAll('input')) {
    const text = texts[field.name]
    if (text === undefined) continue
    if (field.type === 'radio') field.checked = field.value === text
    else if (field.value === field.defaultValue) field.value = text
  }
}

/** Holds the form, and fetches the arithmetic and the results when the visitor comes near. */
export function CalculatorShell(props: Props): ReactNode {
  const { path, sectionId, defaults, company, wording, sketch } = props
  const address = `${path}#${sectionId}`
  const form = useRef<HTMLFormElement>(null)
  const latest = useStore(shownEstimates).get(address)
  // A result is drawn in the background, so the press is answered first. It is hidden at once.
  const drawn = useDeferredValue(latest)
  const estimate = latest && drawn
  const [engine, setEngine] = useState<Engine | null>()
  const [messages, setMessages] = useState<FieldMessages>({})
  const [hasService, setHasService] = useState(Boolean(defaults.serviceType))

  const withEngine = useCallback(
    (work?: (engine: Engine, calculator: Calculator) => void) => {
      import('./engine').then(
        (loaded) => {
          setEngine(loaded)
          if (form.current) work?.(loaded, { address, form: form.current, setMessages })
        },
        () => setEngine(null),
      )
    },
    [address],
  )

  useEffect(() => {
    if (!form.current) return
    const { elements } = form.current
    const section = form.current.closest('section') ?? form.current
    // The first use of `Intl` takes a tenth of a second on a phone, which Calculate should not wait for.
    const stopLoading = whenSeen([section], NEAR, () =>
      withEngine((loaded) => loaded.formatMoney(0)),
    )
    const stopSelecting = whenSeen([section], VISIBLE, () => {
      const service = elements.namedItem('serviceType') as RadioNodeList
      service.value ||= 'voice'
      setHasService(true)
    })
    const isShared = [...new URLSearchParams(location.search).keys()].some((key) =>
      elements.namedItem(key),
    )
    if (isShared && sectionId === FIRST_ID) {
      withEngine((loaded, calculator) => loaded.openSharedLink(calculator))
    } else {
      const kept = keptCalculators()[address]
      restoreFields(form.current, kept?.fields)
      if (kept?.estimate) withEngine((loaded) => loaded.restoreEstimate(address))
    }
    return () => {
      stopLoading()
      stopSelecting()
    }
  }, [withEngine, sectionId, address])

  // Each edit, correction and result changes one of these two.
  useEffect(() => {
    if (!form.current || (!latest && Object.keys(messages).length === 0)) return
    const fields = Object.fromEntries(new FormData(form.current)) as Record<string, string>
    keepCalculator(address, { fields })
  }, [address, latest, messages])

  useEffect(() => {
    if (latest) withEngine()
  }, [latest, withEngine])

  const suffix = sectionId.slice(FIRST_ID.length)
  return (
    <div className="roi panel grid grid-cols-1 overflow-clip lg:grid-cols-[23.5rem_minmax(0,1fr)] print:block">
      <form
        ref={form}
        aria-label={`ROI calculator${suffix.replace('-', ' ')}`}
        autoComplete="off"
        // Until its script has come, `dialog` makes a submit do nothing.
        method="dialog"
        className="flex flex-col p-5 sm:p-8 print:hidden"
        onInput={({ target }) => {
          const { name } = target as HTMLInputElement
          const serviceChanged = name === 'serviceType'
          if (serviceChanged) setHasService(true)
          setEstimate(address, undefined)
          setMessages((shown) => ({ ...(!serviceChanged && shown), [name]: undefined }))
        }}
        onBlur={({ target }) => {
          if (target instanceof HTMLInputElement) {
            withEngine((loaded, calculator) => loaded.checkField(calculator, target))
          }
        }}
        onSubmit={(event) => {
          event.preventDefault()
          afterPaint(() => withEngine((loaded, calculator) => loaded.calculate(calculator)))
        }}
      >
        <FormFields idPrefix={`roi${suffix}`} defaults={defaults} messages={messages} />
        <button
          disabled={!hasService && !estimate}
          className={`button mt-auto ${latest ? 'button-secondary' : 'button-primary'}`}
        >
          {wording.calculateButton}
        </button>
      </form>
      {engine && estimate ? (
        <engine.Results estimate={estimate} company={company} wording={wording} form={form} />
      ) : (
        <div className="roi-pane">
          <p className="min-h-[2lh] max-w-sm text-lg leading-tight font-medium tracking-tight max-sm:content-center sm:text-3xl">
            {engine === null
              ? 'The calculator could not load. Check your connection and reload.'
              : hasService
                ? 'Enter your details to see potential savings'
                : 'Select a service to begin'}
          </p>
          <div className="contents max-sm:hidden">{sketch}</div>
        </div>
      )}
      <p role="status" className="sr-only">
        {estimate && engine?.summarizeEstimate(estimate)}
      </p>
    </div>
  )
}
