import { BarChartIcon } from '@sanity/icons'
import { defineField } from 'sanity'
import { FIELDS } from '@/domain/pricing/field-copy'
import { DEFAULT_INPUT, limitProblem, NUMBER_FIELDS } from '@/domain/pricing/input'
import { sectionSchema, serviceField } from './define'

const numberFields = NUMBER_FIELDS.map((name) =>
  defineField({
    name,
    title: FIELDS[name].label,
    type: 'number',
    placeholder: String(DEFAULT_INPUT[name]),
    validation: (rule) =>
      rule.custom((value) => {
        const problem = value === undefined ? undefined : limitProblem(name, value)
        return !problem || `This ${problem}.`
      }),
  }),
)

export const calculatorSection = sectionSchema({
  name: 'calculatorSection',
  title: 'ROI calculator',
  icon: BarChartIcon,
  heading: 'from home',
  fields: [
    defineField({
      name: 'defaults',
      title: 'Starting numbers',
      description:
        'What the form shows at first on this page. Any that you leave empty is the usual.',
      type: 'object',
      options: { columns: 2 },
      fields: [serviceField('serviceType', 'Service'), ...numberFields],
    }),
  ],
})
