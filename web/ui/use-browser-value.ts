import { useSyncExternalStore } from 'react'

const subscribeToNothing = () => (): void => undefined

/** `prerendered` in the HTML and while hydrating, and from then on what `read` gives at each render. */
export function useBrowserValue<T>(read: () => T, prerendered: T): T {
  return useSyncExternalStore(subscribeToNothing, read, () => prerendered)
}
