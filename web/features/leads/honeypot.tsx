import type { ReactNode } from 'react'
import { HONEYPOT_FIELD } from '@/domain/leads/limits'

/** A field that people never meet. Put it in the form that is handed to `submitLead`. */
export function Honeypot(): ReactNode {
  return (
    <label hidden>
      Leave this empty
      <input name={HONEYPOT_FIELD} tabIndex={-1} autoComplete="off" />
    </label>
  )
}
