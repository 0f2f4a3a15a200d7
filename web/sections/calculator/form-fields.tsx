import { AudioLines, MessagesSquare } from 'lucide'
import type { ReactNode } from 'react'
import { Icon } from '@/ui/icon'
import { FIELDS } from '@/domain/pricing/field-copy'
import { CheckedInput, FieldNote } from './field-parts'
import {
  DEFAULT_INPUT,
  INPUT_LIMITS,
  NUMBER_FIELDS,
  type NumberField,
  SERVICE_TYPES,
} from '@/domain/pricing/input'

const SERVICES = {
  voice: { label: 'Voice agent', icon: AudioLines },
  chatbot: { label: 'Chatbot', icon: MessagesSquare },
}

function ServiceChoice(): ReactNode {
  return (
    <fieldset aria-describedby="roi-serviceType-note" className="relative col-span-full mb-1">
      <legend className="field-label">Service</legend>
      <div className="grid grid-cols-2 gap-1 rounded-xl border border-line bg-ground p-1">
        {SERVICE_TYPES.map((type) => (
          <label key={type} className="roi-service">
            <input type="radio" name="serviceType" value={type} />
            <Icon of={SERVICES[type].icon} />
            {SERVICES[type].label}
          </label>
        ))}
      </div>
      <FieldNote name="serviceType" />
    </fieldset>
  )
}

function NumberInput({ name }: { name: NumberField }): ReactNode {
  const { label, hint, units, money } = FIELDS[name]
  const services = SERVICE_TYPES.filter((type) => units[type])
  return (
    <div data-service={services.length === 1 ? services[0] : undefined}>
      <label htmlFor={`roi-${name}`} className="field-label">
        {label}
      </label>
      <div className="roi-input">
        {money && (
          <span aria-hidden className="left-3.5 text-base">
            $
          </span>
        )}
        {/* Text, because a number input reads "5,000" as nothing, or as five. */}
        <CheckedInput
          id={`roi-${name}`}
          name={name}
          inputMode={INPUT_LIMITS[name].peak ? 'numeric' : 'decimal'}
          defaultValue={DEFAULT_INPUT[name]}
          aria-describedby={`roi-${name}-note`}
          className={`field pr-24 font-medium tabular-nums ${money ? 'pl-7' : ''}`}
        />
        {services.map((type) => (
          <span key={type} aria-hidden data-service={type} className="right-3.5 text-sm">
            {units[type]}
          </span>
        ))}
      </div>
      <FieldNote name={name} hint={hint} />
    </div>
  )
}

export function FormFields(): ReactNode {
  return (
    <div className="mb-6 grid grid-cols-1 gap-x-6 gap-y-4.5 sm:max-lg:grid-cols-2">
      <ServiceChoice />
      {NUMBER_FIELDS.map((name) => (
        <NumberInput key={name} name={name} />
      ))}
      <noscript className="col-span-full text-sm text-muted">
        The calculator needs JavaScript.
      </noscript>
    </div>
  )
}
