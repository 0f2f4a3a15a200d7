import { CalendarIcon } from '@sanity/icons'
import { sectionSchema } from './define'

export const contactSection = sectionSchema({
  name: 'contactSection',
  title: 'Contact',
  description: 'The booking button, with the email address and phone number from Settings.',
  icon: CalendarIcon,
  heading: 'from home',
})
