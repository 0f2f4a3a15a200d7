import { readConfig } from '@/config/env'

export const dynamic = 'force-dynamic'

/** For integrations, and for Studio, which warns when the inbox is nearly full. */
export function GET(): Response {
  return Response.json(readConfig().leadLimits)
}
