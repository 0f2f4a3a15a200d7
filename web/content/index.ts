import 'server-only'
import { cookies, draftMode } from 'next/headers'
import { cache } from 'react'
import { readConfig } from '@/config/env'
import { untilNextPublish } from './cache'
import { PERSPECTIVE_COOKIE } from './preview/cookie'
import { readPreview, readPublished } from './reader'
import type { ContentReader, LegalName } from '@/domain/content'

type Load = <T>(name: string, read: (reader: ContentReader) => Promise<T>) => Promise<T>

/** The layout, the page and its metadata share one load of each document. */
function oncePerRender(load: Load): ContentReader {
  return {
    settings: cache(() => load('settings', (reader) => reader.settings())),
    home: cache(() => load('home', (reader) => reader.home())),
    useCaseTabs: cache(() => load('tabs', (reader) => reader.useCaseTabs())),
    pageTexts: cache(() => load('texts', (reader) => reader.pageTexts())),
    booking: cache(() => load('booking', (reader) => reader.booking())),
    legal: cache((name: LegalName) => load(name, (reader) => reader.legal(name))),
    mati: cache(() => load('mati', (reader) => reader.mati())),
  }
}

/** Never a draft and never an edit mark: for metadata, feeds and Mati. */
export const published: ContentReader = oncePerRender((name, read) => {
  const { sanity } = readConfig()
  return untilNextPublish([sanity.projectId, sanity.dataset, name], () =>
    read(readPublished(sanity)),
  )
})

/** What pages show: published content, or for an editor in draft mode, drafts with edit marks. */
export const content: ContentReader = oncePerRender(async (_name, read) => {
  const { isEnabled } = await draftMode()
  if (!isEnabled) return read(published)
  const chosen = (await cookies()).get(PERSPECTIVE_COOKIE)?.value
  return read(readPreview(readConfig().sanity, chosen === 'published' ? chosen : 'drafts'))
})
