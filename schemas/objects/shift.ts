import { ClockIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type FieldDefinition } from 'sanity'
import { parseClosingTime, parseTime } from '@/domain/parse/time'
import { parsedField } from '../fields'
import { checkOverlap, checkShiftOrder } from '../rules/hours'

const time = { required: true, advice: 'Write a time such as 9am, 5:30 PM or 17:30.' }

export const shiftType = defineType({
  name: 'shift',
  title: 'Shift',
  type: 'object',
  icon: ClockIcon,
  options: { columns: 2 },
  fields: [
    parsedField('opens', 'Opens', { ...time, parse: parseTime, placeholder: '9:00 AM' }),
    parsedField('closes', 'Closes', { ...time, parse: parseClosingTime, placeholder: '6:00 PM' }),
  ],
  validation: (rule) => rule.custom(checkShiftOrder),
  preview: {
    select: { opens: 'opens', closes: 'closes' },
    prepare: ({ opens = '…', closes = '…' }) => ({ title: `${opens} to ${closes}` }),
  },
})

export function shiftsField(name: string, title: string): FieldDefinition {
  return defineField({
    name,
    title,
    type: 'array',
    of: [defineArrayMember({ type: 'shift' })],
    validation: (rule) => rule.custom(checkOverlap),
  })
}
