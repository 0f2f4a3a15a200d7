import { unstable_cache } from 'next/cache'
import { readConfig } from '@/config/env'
import { content, published } from '../index'
import type { ContentReader, Picture } from '@/domain/content'
import { renderVariant } from './render'
import { fileNamesOf, parseVariant, type ImageFolder, type Variant } from './variants'

const CONTENT_TYPES = { jpg: 'image/jpeg', png: 'image/png', webp: 'image/webp' }

async function picturesIn(folder: ImageFolder, reader: ContentReader): Promise<Picture[]> {
  if (folder === 'brand') {
    const { logo, shareImage } = await reader.settings()
    return [logo, shareImage].filter((picture) => picture !== undefined)
  }
  const { services } = await reader.home()
  return services.items
    .flatMap(({ miniature }) => (miniature?.kind === 'slideshow' ? miniature.slides : []))
    .map((slide) => slide.picture)
}

async function filesIn(folder: ImageFolder, reader: ContentReader): Promise<string[]> {
  return [...new Set((await picturesIn(folder, reader)).flatMap(fileNamesOf))]
}

// A file's name holds a hash of the upload, so it is made once and kept for good.
const renderOnce = unstable_cache(
  async (variant: Variant) =>
    (await renderVariant(readConfig().sanity, variant)).toString('base64'),
  ['image'],
)

const notFound = () => new Response('No such image.', { status: 404 })

export async function serveImage(folder: ImageFolder, file: string): Promise<Response> {
  const variant = parseVariant(file, folder)
  if (!variant) return notFound()
  return new Response(Buffer.from(await renderOnce(variant), 'base64'), {
    headers: {
      'Content-Type': CONTENT_TYPES[variant.format],
      'Cache-Control': 'public, max-age=31536000, immutable',
    },
  })
}

export async function imagesToPrerender(folder: ImageFolder): Promise<{ file: string }[]> {
  return (await filesIn(folder, published)).map((file) => ({ file }))
}

/** For images added since the build. A name that no page uses costs no work and no storage. */
export async function serveImageInUse(folder: string, file: string): Promise<Response> {
  if (folder !== 'slides' && folder !== 'brand') return notFound()
  return (await filesIn(folder, content)).includes(file) ? serveImage(folder, file) : notFound()
}
