import type { ComponentProps, KeyboardEvent, ReactNode } from 'react'

const ROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 }

interface GridProps {
  columns: number
  className: string
  children: ReactNode
}

/** Radio buttons in rows. The browser moves left and right; this makes up and down follow a column. */
export function ChoiceGrid({ columns, className, children }: GridProps): ReactNode {
  function moveByRow(event: KeyboardEvent<HTMLElement>) {
    const step = ROW_STEPS[event.key]
    if (!step) return
    event.preventDefault()
    const radios = [...event.currentTarget.querySelectorAll('input')]
    const from = radios.findIndex((radio) => radio === event.target)
    const ahead = radios.filter(({ disabled }, index) => !disabled && (index - from) * step > 0)
    if (step < 0) ahead.reverse()
    // A screen reader's user steps with these keys too, so they never stop short of an end.
    const next =
      ahead.find((radio) => Math.abs(radios.indexOf(radio) - from) >= columns) ?? ahead.at(-1)
    next?.focus()
    next?.click()
  }

  return (
    <div
      onKeyDown={moveByRow}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      className={`grid content-start ${className}`}
    >
      {children}
    </div>
  )
}

export function Choice({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="booking-choice">
      <input type="radio" {...input} />
      <span>{children}</span>
    </label>
  )
}
