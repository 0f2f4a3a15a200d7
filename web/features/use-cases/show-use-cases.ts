import { goTo } from '@/features/navigation/go-to'
import { selection } from './selection'

/** Opens a tab or sub-tab and brings the section into view, from any page. */
export function showUseCases(slug: string): void {
  selection.set(slug)
  goTo('/#use-cases')
}
