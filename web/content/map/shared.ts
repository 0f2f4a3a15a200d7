import { withoutMarks } from '../edit-marks'
import type { Card, SectionIntro, Seo } from '@/domain/content'
import type { Fields } from './fields'

/** An object with at least these fields. */
export type Having<Name extends string> = Fields<Partial<Record<Name, unknown>>>

export function toCard(card: Having<'title' | 'description'>): Card {
  return { id: card.id, title: card.requiredText('title'), description: card.text('description') }
}

export function toIntro(intro: Having<'eyebrow' | 'title' | 'lead'>): SectionIntro {
  return {
    eyebrow: intro.text('eyebrow'),
    title: intro.requiredText('title'),
    lead: intro.text('lead'),
  }
}

export function toSeo(seo: Having<'title' | 'description'>, page: Seo): Seo {
  return {
    title: seo.text('title') ?? withoutMarks(page.title),
    description: seo.text('description') ?? withoutMarks(page.description),
  }
}
