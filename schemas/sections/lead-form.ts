import { EnvelopeIcon } from '@sanity/icons'
import { textField } from '../fields'
import { sectionSchema } from './define'

const fromSettings = 'Left empty, the words in Settings are used.'

export const leadFormSection = sectionSchema({
  name: 'leadFormSection',
  title: 'Lead form',
  icon: EnvelopeIcon,
  heading: 'optional',
  fields: [
    textField('buttonLabel', 'Button', { description: fromSettings, fits: 30 }),
    textField('thanks', 'Thank-you text', { description: fromSettings, rows: 2, fits: 200 }),
  ],
})
