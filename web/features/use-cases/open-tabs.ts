import { goToSection } from '@/features/navigation/go-to'
import { createStore } from '@/ui/store'

/** The slug of the open tab or sub-tab in each use-case section. Until one is chosen, the first is open. */
export const openTabs = createStore<Record<string, string | undefined>>({})

export function openTab(sectionId: string, slug: string): void {
  openTabs.set({ ...openTabs.get(), [sectionId]: slug })
}

/** Opens a tab or sub-tab and brings the section into view, from any page. */
export function showUseCases(slug: string): void {
  openTab('use-cases', slug)
  goToSection('use-cases')
}
