import { withoutMarks } from '../edit-marks'
import type { HomeQueryResult } from '../sanity.types'
import type { UseCaseGroup, UseCaseTab } from '@/domain/content'
import type { Fields } from './fields'
import { toCard } from './shared'

type Category = Fields<HomeQueryResult['categories'][number]>
type UseCase = Fields<HomeQueryResult['useCases'][number]>

function uniqueSlugs(): (name: string) => string {
  const taken = new Set<string>()
  return (name) => {
    const words = withoutMarks(name)
      .toLowerCase()
      .match(/[a-z\d]+/g)
    const base = words?.join('-') ?? 'tab'
    let slug = base
    for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`
    taken.add(slug)
    return slug
  }
}

const hasCards = (group: UseCaseGroup) => group.cards.length > 0

/** Tabs and sub-tabs appear once they have a card. */
export function toUseCaseTabs(categories: Category[], useCases: UseCase[]): UseCaseTab[] {
  const slugFor = uniqueSlugs()
  const childrenOf = (id: string | undefined) =>
    categories.filter((category) => category.object('parent').raw('_ref') === id)

  function toGroup(category: Category): UseCaseGroup {
    const { title, description } = toCard(category)
    const cards = useCases.filter((card) => card.object('category').raw('_ref') === category.id)
    const slug = slugFor(category.object('slug').text('current') ?? title)
    return { slug, title, description, cards: cards.map(toCard) }
  }

  return childrenOf(undefined).flatMap((category): UseCaseTab[] => {
    const tab = toGroup(category)
    const subTabs = childrenOf(category.id).map(toGroup).filter(hasCards)
    if (subTabs.length === 0) return hasCards(tab) ? [{ ...tab, subTabs }] : []

    // Adding the first sub-tab must not hide the cards that the tab already had.
    const own = hasCards(tab) ? [{ ...tab, slug: slugFor(tab.slug) }] : []
    return [{ ...tab, cards: [], subTabs: [...own, ...subTabs] }]
  })
}
