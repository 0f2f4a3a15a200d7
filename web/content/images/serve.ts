import { unstable_cache } from 'next/cache'
import type { SanityConfig } from '@/config/env'
import type { ContentReader } from '@/domain/content'
import { inspect } from '../inspect'
import { type ContentSource, publishedOptions } from '../reader'
import type { SessionOptions } from '../session'
import { renderVariant } from './render'
import { type ImageFolder, imagePathsIn, parseVariant } from './variants'

const CONTENT_TYPES = { jpg: 'image/jpeg', png: 'image/png', webp: 'image/webp' }

type Handler = (request: Request) => Promise<Response>

interface ImageRoutes {
  namesToPrerender: (folder: ImageFolder) => Promise<{ file: string }[]>
  serve: (folder: ImageFolder, file: string) => Promise<Response>
  /** For images added since the build. A name that no page uses costs no work and no storage. */
  serveIfInUse: Handler
}

const notFound = () => new Response('No such image.', { status: 404 })

const pathsInUse = async (options: SessionOptions) =>
  imagePathsIn((await inspect(options)).everything)

async function serveImage(
  sanity: SanityConfig,
  folder: ImageFolder,
  file: string,
): Promise<Response> {
  const variant = parseVariant(file, folder)
  if (!variant) return notFound()
  // A file's name holds a hash of the upload, so it is made once and kept for good.
  const render = async () => (await renderVariant(sanity, variant)).toString('base64')
  return new Response(Buffer.from(await unstable_cache(render, ['image', file])(), 'base64'), {
    headers: {
      'Content-Type': CONTENT_TYPES[variant.format],
      'Cache-Control': 'public, max-age=31536000, immutable',
    },
  })
}

export function createImageRoutes(
  source: ContentSource,
  published: ContentReader,
  previewing: () => Promise<SessionOptions | undefined>,
): ImageRoutes {
  const seen = new Set<string>()
  let search: { readAt: number; done: Promise<void> } | undefined

  /** The site is searched at most once for each publish, and only for a name not seen before. */
  async function isPublished(path: string): Promise<boolean> {
    if (seen.has(path)) return true
    const { readAt } = await published.directory()
    if (search?.readAt !== readAt) {
      const done = pathsInUse(publishedOptions(source)).then((paths) =>
        paths.forEach((each) => seen.add(each)),
      )
      search = { readAt, done }
      done.catch(() => (search = undefined))
    }
    await search.done
    return seen.has(path)
  }

  return {
    async namesToPrerender(folder) {
      const paths = [...(await pathsInUse(publishedOptions(source)))]
      const prefix = `/${folder}/`
      return paths.flatMap((path) =>
        path.startsWith(prefix) ? { file: path.slice(prefix.length) } : [],
      )
    },

    serve: (folder, file) => serveImage(source.sanity, folder, file),

    async serveIfInUse(request) {
      const { pathname } = new URL(request.url)
      const [, folder, file = ''] = pathname.split('/')
      if ((folder !== 'slides' && folder !== 'brand') || !parseVariant(file, folder))
        return notFound()
      const preview = await previewing()
      const isInUse = preview
        ? (await pathsInUse(preview)).has(pathname)
        : await isPublished(pathname)
      return isInUse ? serveImage(source.sanity, folder, file) : notFound()
    },
  }
}
