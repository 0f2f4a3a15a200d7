import { RedoIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { checkRedirectSource, checkRedirectTarget, warnIfSourceIsLive } from '../rules/addresses'

export const redirectType = defineType({
  name: 'redirect',
  title: 'Redirect',
  type: 'document',
  icon: RedoIcon,
  fields: [
    defineField({
      name: 'from',
      title: 'Old address',
      description: 'A path such as /old-page, or the full address as you copied it.',
      type: 'string',
      validation: (rule) => [
        rule.custom(checkRedirectSource),
        rule.custom(warnIfSourceIsLive).warning(),
      ],
    }),
    defineField({
      name: 'to',
      title: 'New address',
      description: 'Whatever follows the “?” of a visitor’s link, such as an ad’s tags, is kept.',
      type: 'string',
      validation: (rule) => rule.custom(checkRedirectTarget),
    }),
    defineField({
      name: 'permanent',
      title: 'Moved for good',
      description:
        'Turn this off for a short campaign, so that search engines keep the old address.',
      type: 'boolean',
      initialValue: true,
    }),
  ],
  preview: {
    select: { from: 'from', to: 'to' },
    prepare: ({ from, to }: { from?: string; to?: string }) => ({
      title: from,
      subtitle: to && `→ ${to}`,
    }),
  },
})
