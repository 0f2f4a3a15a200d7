import type { SectionList } from '@/content/sanity.types'
import { articlesSection } from './articles'
import { calculatorSection } from './calculator'
import { contactSection } from './contact'
import type { SectionType } from './define'
import { faqSection } from './faq'
import { heroSection } from './hero'
import { leadFormSection } from './lead-form'
import { mediaSection } from './media'
import { pricingSection } from './pricing'
import { proofSection } from './proof'
import { reasonsSection } from './reasons'
import { servicesSection } from './services'
import { solutionsSection } from './solutions'
import { stepsSection } from './steps'
import { textSection } from './text'
import { useCasesSection } from './use-cases'

/** Every section type. One that is in the schema and not here is a type error. */
export const SECTIONS: Record<SectionList[number]['_type'], SectionType> = {
  articlesSection,
  calculatorSection,
  contactSection,
  faqSection,
  heroSection,
  leadFormSection,
  mediaSection,
  pricingSection,
  proofSection,
  reasonsSection,
  servicesSection,
  solutionsSection,
  stepsSection,
  textSection,
  useCasesSection,
}
