import { toIntro } from '@/content/map/shared'
import type * as Stored from '@/content/sanity.types'
import { defineSection, passagesOf } from '../define'
import type { LeadFormData } from './lead-form'

export const leadFormSection = defineSection<Stored.LeadFormSection, LeadFormData>({
  anchor: 'lead-form',
  read: (section, { reading: { settings } }) => ({
    ...toIntro(section, 'Get in touch'),
    buttonLabel: section.text('buttonLabel') ?? settings.wording.formButton,
    thanks: section.text('thanks') ?? settings.wording.formThanks,
  }),
  passages: passagesOf,
  component: async () => (await import('./lead-form')).LeadFormSection,
})
