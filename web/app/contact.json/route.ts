import { published } from '@/app/content'
import type { Contact } from '@/domain/content'

export const dynamic = 'force-static'

/** For the error page, which runs in the browser with no layout to hand it content. */
export async function GET(): Promise<Response> {
  const { email, phone } = await published.settings()
  return Response.json({ email, phone } satisfies Contact)
}
