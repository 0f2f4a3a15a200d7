/** Click-to-edit works through invisible marks ("stega") that the client adds to draft text. */
import type { StegaConfig } from '@sanity/client'

export { stegaClean as withoutMarks } from '@sanity/client/stega'

// Only fields that are shown as they are. One that is parsed, compared or put in an attribute would
// break with a mark in it, so a new field has none until it is listed here.
const MARKED_FIELDS = new Set([
  'address',
  'answer',
  'bookingLabel',
  'buttonLabel',
  'caption',
  'city',
  'companyName',
  'deals',
  'deliverables',
  'description',
  'excerpt',
  'eyebrow',
  'headline',
  'label',
  'lead',
  'legalName',
  'movingDeal',
  'name',
  'outcome',
  'question',
  'quote',
  'roiLabel',
  'role',
  'rotatingWords',
  'tagline',
  'text',
  'thanks',
  'title',
  'value',
])

export const editMarks: StegaConfig = {
  enabled: true,
  studioUrl: '/studio',
  filter: ({ sourcePath }) => {
    const names = sourcePath.filter((segment) => typeof segment === 'string')
    return !names.includes('seo') && MARKED_FIELDS.has(names.at(-1) ?? '')
  },
}
