import type { SchemaTypeDefinition } from 'sanity'
import { bookingType } from './documents/booking'
import { conversationType } from './documents/conversation'
import { scenarioType } from './documents/scenario'
import { homeType } from './documents/home'
import { leadType } from './documents/lead'
import { legalType } from './documents/legal'
import { matiType } from './documents/mati'
import { claimType } from './objects/claim'
import { hoursType } from './objects/hours'
import { pictureType, slideType } from './objects/picture'
import { richTextType } from './objects/rich-text'
import { sectionIntroType } from './objects/section-intro'
import { seoType } from './objects/seo'
import { shiftType } from './objects/shift'
import { reasonType } from './documents/reason'
import { serviceType } from './documents/service'
import { settingsType } from './documents/settings'
import { solutionType } from './documents/solution'
import { useCaseType } from './documents/use-case'
import { useCaseCategoryType } from './documents/use-case-category'

export const schemaTypes: SchemaTypeDefinition[] = [
  settingsType,
  homeType,
  serviceType,
  useCaseCategoryType,
  useCaseType,
  solutionType,
  reasonType,
  bookingType,
  legalType,
  matiType,
  scenarioType,
  leadType,
  conversationType,
  claimType,
  hoursType,
  pictureType,
  richTextType,
  sectionIntroType,
  seoType,
  shiftType,
  slideType,
]
