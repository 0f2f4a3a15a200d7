import { readConfig } from '@/config/env'
import { readPublished } from '@/content/reader'
import type { ContentReader } from '@/domain/content'

export { content, published } from '@/content'

export const fresh: ContentReader = readPublished(readConfig().sanity)
