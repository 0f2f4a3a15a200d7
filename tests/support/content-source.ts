import type { RequestListener } from 'node:http'
import { beforeAll, beforeEach } from 'vitest'
import { readConfig, type SanityConfig } from '@/config/env'
import { createReader, previewOptions } from '@/content/reader'
import { Session } from '@/content/session'
import { contentSource, readPublished } from '../../scripts/lib/read-content'
import type { ContentReader } from '@/domain/content'
import { leastContent, runQuery, type Stored } from './least-content'
import { listenOnLoopback } from './loopback'

interface Source {
  dataset: Stored[]
  failWith?: number
  sanity: SanityConfig
  site: ContentReader
  preview: ContentReader
}

/** Answers a file's queries from `source.dataset`, which starts each test as the least content. */
export function serveLeastContent() {
  const source = {} as Source

  const answerQuery: RequestListener = async (request, response) => {
    const { searchParams } = new URL(request.url, 'http://localhost')
    const params = Object.fromEntries(
      [...searchParams]
        .filter(([name]) => name.startsWith('$'))
        .map(([name, json]) => [name.slice(1), JSON.parse(json)]),
    )
    const result = await runQuery(source.dataset, searchParams.get('query'), params)
    response.writeHead(source.failWith ?? 200, { 'content-type': 'application/json' })
    response.end(JSON.stringify(source.failWith ? { message: 'Out of order' } : { result }))
  }

  beforeAll(async () => {
    const { url, close } = await listenOnLoopback(answerQuery)
    source.sanity = readConfig({
      SANITY_PROJECT_ID: 'abc123',
      SANITY_READ_TOKEN: 'secret-token',
      SANITY_API_HOST: url,
    }).sanity
    source.site = readPublished(source.sanity)
    source.preview = createReader(
      () => new Session(previewOptions(contentSource(source.sanity), 'drafts')),
    )
    return close
  })
  beforeEach(() => {
    source.dataset = Object.values(structuredClone(leastContent))
    source.failWith = undefined
  })

  const edit = (id: string, fields: object) =>
    Object.assign(
      source.dataset.find(({ _id }) => _id === id),
      fields,
    )
  return { source, edit }
}
