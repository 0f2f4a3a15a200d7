import type { RichText } from './content'

/** The words of one paragraph, heading or list item, without its marks. */
export const blockText = ({ children }: RichText[number]): string =>
  children.map((span) => ('text' in span ? String(span.text) : '')).join('')
