import { X } from 'lucide'
import type { ComponentProps, ReactNode } from 'react'
import { Icon } from './icon'

/** Sits in a panel's top corner, unless it is given other classes. */
export function CloseButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-label="Close"
      className="button-icon absolute top-1.5 right-2 size-10"
      {...props}
    >
      <Icon of={X} />
    </button>
  )
}
