import { LinkIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { parseLink } from '@/domain/parse/link'
import { checkBodyPlaceholders, checkSectionLink } from '../rules/legal'
import { filledIn, readableBy } from '../rules/text'

const LINK_ADVICE =
  'Use a web address, a page of this site such as /privacy, a section’s link, an email address or a phone number.'

const link = defineArrayMember({
  name: 'link',
  title: 'Link',
  type: 'object',
  icon: LinkIcon,
  fields: [
    defineField({
      name: 'href',
      title: 'Address',
      description: LINK_ADVICE,
      type: 'string',
      validation: (rule) => [
        rule.custom(filledIn('Add an address, or remove the link.')),
        rule.custom(readableBy(parseLink, LINK_ADVICE)),
        rule.custom(checkSectionLink),
      ],
    }),
  ],
})

export const richTextType = defineType({
  name: 'richText',
  title: 'Text',
  type: 'array',
  of: [
    defineArrayMember({
      type: 'block',
      // The page's title and its section headings take the first two levels.
      styles: [
        { title: 'Paragraph', value: 'normal' },
        { title: 'Heading', value: 'h3' },
        { title: 'Small heading', value: 'h4' },
      ],
      lists: [
        { title: 'Bullets', value: 'bullet' },
        { title: 'Numbers', value: 'number' },
      ],
      marks: {
        decorators: [
          { title: 'Bold', value: 'strong' },
          { title: 'Italic', value: 'em' },
        ],
        annotations: [link],
      },
    }),
  ],
  validation: (rule) => rule.custom(checkBodyPlaceholders),
})
