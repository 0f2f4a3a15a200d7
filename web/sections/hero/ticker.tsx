import type { ReactNode } from 'react'
import type { Claim } from '@/domain/content'

export function Ticker({ claims }: { claims: Claim[] }): ReactNode {
  const items = claims.map(({ value, label }) => (
    <li key={label}>
      <b>{value}</b> {label}
    </li>
  ))
  // The second list follows the first in, so that the loop has no seam.
  return (
    <div className="ticker">
      <ul className="looping">{items}</ul>
      <ul className="looping" aria-hidden>
        {items}
      </ul>
    </div>
  )
}
