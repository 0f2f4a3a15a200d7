import type { ReactNode } from 'react'
import type { RoiResult } from '@/domain/pricing/pricing'

interface Props {
  name: keyof RoiResult
  className?: string
  children: ReactNode
}

/** One figure of the result. It keeps quiet, because the result is announced once, as a whole. */
export function Figure(props: Props): ReactNode {
  return <output aria-live="off" {...props} />
}
