import { images } from '@/app/content'

// Any other name falls through to ../[...file].
export const dynamicParams = false

export const generateStaticParams = (): Promise<{ file: string }[]> =>
  images.namesToPrerender('brand')

export async function GET(
  _: Request,
  route: { params: Promise<{ file: string }> },
): Promise<Response> {
  return images.serve('brand', (await route.params).file)
}
