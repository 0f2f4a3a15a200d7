import type { ReactNode } from 'react'
import type { Settings } from '@/domain/content'
import { CalculatorShell } from './calculator-shell'
import { FormFields } from './form-fields'
import { Sketch } from './sketch'

export function RoiCalculator({ settings }: { settings: Settings }): ReactNode {
  const { companyName: name, email, phone, bookingLabel } = settings
  return (
    <CalculatorShell
      company={{ name, email, phone: phone.display, bookingLabel }}
      fields={<FormFields />}
      sketch={<Sketch />}
    />
  )
}
