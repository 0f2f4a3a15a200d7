import type * as Stored from '../sanity.types'
import type { Claim, Hero, HomePage } from '@/domain/content'
import { Fields, type Reading } from './fields'
import { toService } from './service'
import { toCard, toIntro, toSeo } from './shared'
import { toUseCaseTabs } from './use-cases'

function toClaims(claims: Fields<Stored.Claim>[]): Claim[] {
  return claims.flatMap((claim) => {
    const [value, label] = [claim.text('value'), claim.text('label')]
    return value && label ? { value, label } : []
  })
}

function toHero(hero: Fields<NonNullable<Stored.Home['hero']>>): Hero {
  return {
    rotatingWords: hero.texts('rotatingWords'),
    headline: hero.requiredText('headline'),
    lead: hero.text('lead'),
    roiLabel: hero.requiredText('roiLabel'),
    claims: toClaims(hero.list('claims')),
    ticker: toClaims(hero.list('ticker')),
  }
}

export function toHomePage(stored: Stored.HomeQueryResult, reading: Reading): HomePage {
  const page = Fields.of(stored.page, 'home', reading)
  const hero = toHero(page.object('hero'))
  const headline = [...hero.rotatingWords.slice(0, 1), hero.headline].join(' ')
  const services = Fields.each(stored.services, reading).map(toService)
  const tabs = toUseCaseTabs(
    Fields.each(stored.categories, reading),
    Fields.each(stored.useCases, reading),
  )
  const solutions = Fields.each(stored.solutions, reading).map((solution) => ({
    ...toCard(solution),
    deliverables: solution.texts('deliverables'),
  }))
  const reasons = Fields.each(stored.reasons, reading).map(toCard)

  return {
    seo: toSeo(page.object('seo'), { title: headline, description: hero.lead }),
    hero,
    services: { ...toIntro(page.object('services')), items: services },
    useCases: { ...toIntro(page.object('useCases')), tabs },
    solutions: { ...toIntro(page.object('solutions')), items: solutions },
    whyChoose: { ...toIntro(page.object('whyChoose')), items: reasons },
    roi: toIntro(page.object('roi')),
    contact: toIntro(page.object('contact')),
  }
}
