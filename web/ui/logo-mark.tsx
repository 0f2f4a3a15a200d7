import type { ReactNode } from 'react'

interface Props {
  size: number
  colour?: string
  className?: string
}

/** An O drawn as five bars of a waveform. public/icon.svg is the same mark. */
export function LogoMark({ size, colour = 'var(--color-accent)', className }: Props): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 32 32" width={size} height={size} className={className}>
      <rect width="32" height="32" rx="9" fill={colour} />
      <path
        d="M7 13.5v5M11.5 9v14M16 7v4M16 21v4M20.5 9v14M25 13.5v5"
        stroke="#fff"
        strokeWidth="2.6"
        strokeLinecap="round"
      />
    </svg>
  )
}
