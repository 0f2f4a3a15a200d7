/** The names of the image files that the site serves. Each is one asset at one width and format. */
import type { Picture } from '@/domain/content'

export type ImageFolder = 'slides' | 'brand'
type Format = 'jpg' | 'png' | 'webp'

export interface Variant {
  /** The upload's file name at Sanity. */
  source: string
  width: number
  format: Format
}

const WIDTHS: Record<ImageFolder, number[]> = {
  slides: [400, 800, 1200],
  brand: [96, 288, 1200],
}

const ASSET_ID = /^image-([\da-f]{40}-([1-9]\d{0,4})x([1-9]\d{0,4}))-([a-z]{3,4})$/
const FILE_NAME = /^(.+)-(\d+)\.(\w+)$/

function describeAsset(assetId: string, folder: ImageFolder) {
  const [, stem, width, height, extension] = ASSET_ID.exec(assetId) ?? []
  if (!stem) return undefined
  const isPhoto = extension === 'jpg' || extension === 'jpeg'
  const widest = extension === 'svg' ? Infinity : Number(width)
  return {
    source: `${stem}.${extension}`,
    ratio: Number(width) / Number(height),
    widths: [...new Set(WIDTHS[folder].map((allowed) => Math.min(allowed, widest)))],
    // Anything else becomes a PNG. An SVG served from this origin could run scripts.
    format: isPhoto ? ('jpg' as const) : ('png' as const),
  }
}

export function describePicture(
  assetId: string,
  folder: ImageFolder,
  alt: string,
): Picture | undefined {
  const asset = describeAsset(assetId, folder)
  if (!asset) return undefined
  const path = (width: number, format: Format) =>
    `/${folder}/${assetId.slice('image-'.length)}-${width}.${format}`
  const srcSet = (format: Format) =>
    asset.widths.map((width) => `${path(width, format)} ${width}w`).join(', ')
  const width = Math.max(...asset.widths)
  return {
    alt,
    width,
    height: Math.max(1, Math.round(width / asset.ratio)),
    src: path(width, asset.format),
    srcSet: srcSet(asset.format),
    webpSrcSet: srcSet('webp'),
  }
}

export function fileNamesOf({ srcSet, webpSrcSet }: Picture): string[] {
  return `${srcSet}, ${webpSrcSet}`.match(/[^/]+(?= \d+w)/g) ?? []
}

/** Only a name that `describePicture` could have made is a variant. */
export function parseVariant(fileName: string, folder: ImageFolder): Variant | undefined {
  const [, name, widthText, extension] = FILE_NAME.exec(fileName) ?? []
  const asset = describeAsset(`image-${name}`, folder)
  if (!asset) return undefined
  const width = asset.widths.find((allowed) => String(allowed) === widthText)
  const format = [asset.format, 'webp' as const].find((allowed) => allowed === extension)
  return width && format ? { source: asset.source, width, format } : undefined
}
