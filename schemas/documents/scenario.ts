import { defineType } from 'sanity'
import { textField } from '../fields'

export const scenarioType = defineType({
  name: 'scenario',
  title: 'Demo scenario',
  type: 'document',
  fields: [textField('title', 'Trade', { required: true, fits: 30 })],
})
