import { OlistIcon } from '@sanity/icons'
import { cardFields } from '../fields'
import { itemsField, sectionSchema } from './define'

export const stepsSection = sectionSchema({
  name: 'stepsSection',
  title: 'Steps',
  icon: OlistIcon,
  fields: [
    itemsField('Steps', {
      name: 'step',
      title: 'Step',
      fields: cardFields,
      shows: { title: 'title', subtitle: 'description' },
    }),
  ],
})
