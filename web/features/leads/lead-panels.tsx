'use client'

import type { ReactNode } from 'react'
import { useModule } from '@/ui/use-module'
import type { PanelProps } from './open-panels'

const load = () => import('./open-panels')

/**
 * The panels' place in the layout, where they stay while the visitor changes page. Their code comes
 * after hydration and not when they open, since one of them opens when the network is down.
 */
export function LeadPanels(props: PanelProps): ReactNode {
  const loaded = useModule(load)
  return loaded && <loaded.OpenPanels {...props} />
}
