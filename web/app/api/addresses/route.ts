import { published } from '@/app/content'

export const dynamic = 'force-static'

/** Read by proxy.ts. */
export async function GET(): Promise<Response> {
  return Response.json(await published.addressTable())
}
