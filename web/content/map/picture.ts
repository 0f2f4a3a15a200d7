import { describePicture, type ImageFolder } from '../images/variants'
import type { Picture } from '@/domain/content'
import type { Fields } from './fields'

type Image = Fields<{ asset?: { _ref: string }; alt?: string }>

export function toPicture(image: Image, folder: ImageFolder): Picture | undefined {
  const alt = image.text('alt') ?? ''
  return image.object('asset').parsed('_ref', (id) => describePicture(id, folder, alt))
}
