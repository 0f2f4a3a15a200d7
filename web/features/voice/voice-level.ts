import { createStore, type Store } from '@/ui/store'

/** How loud Mati's voice is, from 0 to 1. It is 0 outside a call. */
export const voiceLevel: Store<number> = createStore(0)
