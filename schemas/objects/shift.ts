import { ClockIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type FieldDefinition } from 'sanity'

/** The times are checked with the rest of the hours, so that a message can name its day. */
export const shiftType = defineType({
  name: 'shift',
  title: 'Shift',
  type: 'object',
  icon: ClockIcon,
  options: { columns: 2 },
  fields: [
    defineField({ name: 'opens', title: 'Opens', type: 'string', placeholder: '9:00 AM' }),
    defineField({ name: 'closes', title: 'Closes', type: 'string', placeholder: '6:00 PM' }),
  ],
  preview: {
    select: { opens: 'opens', closes: 'closes' },
    prepare: ({ opens = '…', closes = '…' }) => ({ title: `${opens} to ${closes}` }),
  },
})

export function shiftsField(name: string, title: string): FieldDefinition {
  return defineField({ name, title, type: 'array', of: [defineArrayMember({ type: 'shift' })] })
}
