import type { FocusEvent, ReactNode } from 'react'
import { LEAD_FIELDS, type LeadField, type LeadFieldName } from '@/domain/leads/fields'
import { useStore } from '@/ui/use-store'
import { visitorDetails } from './captured'

interface Props {
  name: LeadFieldName
  required?: boolean
  placeholder?: string
  className?: string
}

/** A labelled input for one row of `LEAD_FIELDS`, filled in with what the visitor gave before. */
export function LeadInput({ name, required, placeholder, className }: Props): ReactNode {
  const { label, multiline, ...attributes }: LeadField = LEAD_FIELDS[name]
  const given = useStore(visitorDetails)[name]
  const shared = { ...attributes, name, required, placeholder }
  // `required` alone is satisfied by spaces.
  const notBlank = required && !attributes.type && { pattern: '.*\\S.*', title: label }
  const remember = ({ target }: FocusEvent<HTMLInputElement>) => {
    const typed = target.validity.valid ? target.value.trim() : ''
    if (typed) visitorDetails.set({ ...visitorDetails.get(), [name]: typed })
  }
  return (
    <label className={className}>
      <span className="field-label">
        <span>{label}</span>
        {!required && <span className="font-normal text-faint"> (optional)</span>}
      </span>
      {multiline ? (
        <textarea {...shared} rows={3} className="field block" />
      ) : (
        <input {...shared} {...notBlank} defaultValue={given} onBlur={remember} className="field" />
      )}
    </label>
  )
}
