import { BulbOutlineIcon } from '@sanity/icons'
import { orderRankField, orderRankOrdering } from '@sanity/orderable-document-list'
import { defineType } from 'sanity'
import { cardFields, cardPreview, listField } from '../fields'

export const solutionType = defineType({
  name: 'solution',
  title: 'Solution',
  type: 'document',
  icon: BulbOutlineIcon,
  fields: [
    ...cardFields,
    listField('deliverables', 'What the client gets', { description: 'A few words each.' }),
    orderRankField({ type: 'solution' }),
  ],
  orderings: [orderRankOrdering],
  preview: cardPreview,
})
