'use client'

import type { ReactNode } from 'react'
import { useModule } from '@/ui/use-module'
import type { GoogleIds } from './google-tag'

const load = () => import('./consent-manager')

/** Keeps the consent code off the first load. Nothing is tracked until it has arrived. */
export function ConsentLoader(props: GoogleIds): ReactNode {
  const loaded = useModule(load)
  return loaded && <loaded.ConsentManager {...props} />
}
