import sharp from 'sharp'
import type { SanityConfig } from '@/config/env'
import { ContentError } from '../content-error'
import type { Variant } from './variants'

const TIMEOUT_MS = 30_000
/** WebP's limit, which a screenshot of a whole page can pass. */
const TALLEST = 16_383
const LARGEST_CANVAS = 10_000

async function download(sanity: SanityConfig, source: string): Promise<ArrayBuffer> {
  const host = sanity.apiHost.replace(/^https:\/\/api\./, 'https://cdn.')
  try {
    const response = await fetch(`${host}/images/${sanity.projectId}/${sanity.dataset}/${source}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    if (!response.ok) throw new Error(`status ${response.status}`)
    return await response.arrayBuffer()
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new ContentError(`Cannot read image ${source} from Sanity at ${host}: ${reason}`)
  }
}

/** Enlarges a drawing before it is cut, so that the part which is kept stays sharp. */
async function cutOut(
  upload: ArrayBuffer,
  { original, cut, width }: Variant,
): Promise<ArrayBuffer | Buffer> {
  if (!cut) return upload
  const scale = Math.min(
    width / cut.width,
    LARGEST_CANVAS / Math.max(original.width, original.height),
  )
  const scaled = (length: number) => Math.max(1, Math.round(length * scale))
  const canvas = { width: scaled(original.width), height: scaled(original.height) }
  const kept = {
    width: Math.min(scaled(cut.width), canvas.width),
    height: Math.min(scaled(cut.height), canvas.height),
  }
  const left = Math.min(Math.round(cut.left * scale), canvas.width - kept.width)
  const top = Math.min(Math.round(cut.top * scale), canvas.height - kept.height)
  return sharp(upload)
    .autoOrient()
    .resize({ ...canvas, fit: 'fill' })
    .extract({ ...kept, left, top })
    .png({ compressionLevel: 0 })
    .toBuffer()
}

/** Resizing also drops the upload's metadata, such as where a photo was taken. */
export async function renderVariant(sanity: SanityConfig, variant: Variant): Promise<Buffer> {
  const image = sharp(await cutOut(await download(sanity, variant.source), variant))
    .autoOrient()
    .resize({ width: variant.width, height: TALLEST, fit: 'inside' })
  if (variant.format === 'jpg') return image.jpeg({ mozjpeg: true }).toBuffer()
  return variant.format === 'png'
    ? image.png({ palette: true, effort: 3 }).toBuffer()
    : image.webp({ smartSubsample: true }).toBuffer()
}
