'use client'

import type { ComponentProps, ReactNode } from 'react'
import { useStore } from '@/ui/use-store'
import { fieldMessages } from '@/features/roi/calculator-state'
import type { RoiInput } from '@/domain/pricing/input'

interface Field {
  name: keyof RoiInput
}

export function CheckedInput(props: Field & ComponentProps<'input'>): ReactNode {
  const message = useStore(fieldMessages)[props.name]
  return <input {...props} aria-invalid={message?.kind === 'problem'} />
}

/** A message takes the place of the hint, so the form keeps its height. */
export function FieldNote({ name, hint }: Field & { hint?: string }): ReactNode {
  const message = useStore(fieldMessages)[name]
  return (
    <p id={`roi-${name}-note`} className="roi-note" data-kind={message?.kind}>
      <span aria-live="polite">{message?.text}</span>
      {!message && hint}
    </p>
  )
}
