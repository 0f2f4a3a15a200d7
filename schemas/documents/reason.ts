import { StarIcon } from '@sanity/icons'
import { orderRankField, orderRankOrdering } from '@sanity/orderable-document-list'
import { defineType } from 'sanity'
import { cardFields, cardPreview } from '../fields'

export const reasonType = defineType({
  name: 'reason',
  title: 'Reason to choose us',
  type: 'document',
  icon: StarIcon,
  fields: [...cardFields, orderRankField({ type: 'reason' })],
  orderings: [orderRankOrdering],
  preview: cardPreview,
})
