/** The names of the image files that the site serves. Each is one cut of an asset, at one width. */
import { createImageUrlBuilder } from '@sanity/image-url'
import { z } from 'zod'
import type { Picture } from '@/domain/content'

export type ImageFolder = 'slides' | 'brand'
type Format = 'jpg' | 'png' | 'webp'

interface Size {
  width: number
  height: number
}

export interface Rectangle extends Size {
  left: number
  top: number
}

export interface Variant {
  /** The upload's file name at Sanity. */
  source: string
  original: Size
  /** The part of the original to show, when it is not the whole. */
  cut?: Rectangle
  width: number
  format: Format
}

/** Studio's crop and hotspot as they are stored, and the shape that the page wants, if any. */
interface Framing {
  crop?: unknown
  hotspot?: unknown
  aspect?: number
}

const WIDTHS: Record<ImageFolder, number[]> = {
  slides: [400, 800, 1200],
  brand: [96, 288, 1200],
}

const STEM =
  /^([\da-f]{40}-([1-9]\d{0,4})x([1-9]\d{0,4}))-([a-z]{3,4})(?:-(\d+_\d+_[1-9]\d*_[1-9]\d*))?$/
const FILE_NAME = /^(.+)-(\d+)\.(\w+)$/

const share = z.number().min(0).max(1)
const cropShape = z
  .object({ left: share, top: share, right: share, bottom: share })
  .refine(({ left, top, right, bottom }) => left + right < 1 && top + bottom < 1)
const hotspotShape = z.object({ x: share, y: share, width: share, height: share })

// Only the rectangle in its addresses is used, so the project that they name does not matter.
const urlBuilder = createImageUrlBuilder({ projectId: 'any', dataset: 'any' })

function describeStem(stem: string, folder: ImageFolder) {
  const [, name, width, height, extension, rectangle] = STEM.exec(stem) ?? []
  if (!name) return undefined
  const original = { width: Number(width), height: Number(height) }
  const [left = 0, top = 0, cutWidth = 0, cutHeight = 0] = rectangle?.split('_').map(Number) ?? []
  const cut = rectangle ? { left, top, width: cutWidth, height: cutHeight } : undefined
  const shown = cut ?? { ...original, left, top }
  const widest = extension === 'svg' ? Infinity : shown.width
  return {
    source: `${name}.${extension}`,
    original,
    cut,
    shown,
    widths: [...new Set(WIDTHS[folder].map((allowed) => Math.min(allowed, widest)))],
    // Anything else becomes a PNG. An SVG served from this origin could run scripts.
    format: extension === 'jpg' || extension === 'jpeg' ? ('jpg' as const) : ('png' as const),
  }
}

export function describePicture(
  assetId: string,
  folder: ImageFolder,
  alt: string,
  framing: Framing = {},
): Picture | undefined {
  const whole = assetId.slice('image-'.length)
  if (!assetId.startsWith('image-') || !STEM.test(whole) || whole.includes('_')) return undefined

  const crop = cropShape.safeParse(framing.crop).data
  const hotspot = hotspotShape.safeParse(framing.hotspot).data
  const image = urlBuilder.image({ asset: { _ref: assetId }, crop, hotspot })
  const sized = framing.aspect ? image.size(1200, Math.round(1200 / framing.aspect)) : image
  const rectangle = new URL(sized.url()).searchParams.get('rect')?.replaceAll(',', '_')
  const stem = rectangle && STEM.test(`${whole}-${rectangle}`) ? `${whole}-${rectangle}` : whole

  const asset = describeStem(stem, folder)
  if (!asset) return undefined
  const { original, shown } = asset
  const path = (width: number, format: Format) => `/${folder}/${stem}-${width}.${format}`
  const srcSet = (format: Format) =>
    asset.widths.map((width) => `${path(width, format)} ${width}w`).join(', ')
  const percent = (part: number) => `${Math.round(100 * Math.min(1, Math.max(0, part)))}%`
  const width = Math.max(...asset.widths)
  return {
    alt,
    width,
    height: Math.max(1, Math.round((width * shown.height) / shown.width)),
    src: path(width, asset.format),
    srcSet: srcSet(asset.format),
    webpSrcSet: srcSet('webp'),
    focus:
      hotspot &&
      `${percent((hotspot.x * original.width - shown.left) / shown.width)} ${percent((hotspot.y * original.height - shown.top) / shown.height)}`,
  }
}

/** The address of every image file that `content` uses, at whatever depth. */
export function imagePathsIn(content: unknown): Set<string> {
  return new Set(
    JSON.stringify(content).match(/\/(?:slides|brand)\/[\da-f]{40}-[\w-]+\.\w+(?= \d+w)/g),
  )
}

/** Only a name that `describePicture` could have made is a variant. */
export function parseVariant(fileName: string, folder: ImageFolder): Variant | undefined {
  const [, stem = '', widthText, extension] = FILE_NAME.exec(fileName) ?? []
  const asset = describeStem(stem, folder)
  if (!asset) return undefined
  const { source, original, cut } = asset
  const width = asset.widths.find((allowed) => String(allowed) === widthText)
  const format = [asset.format, 'webp' as const].find((allowed) => allowed === extension)
  return width && format ? { source, original, cut, width, format } : undefined
}
