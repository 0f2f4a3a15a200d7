import { source } from '@/app/content'
import { reportHealth } from '@/server/site-health'

export const dynamic = 'force-dynamic'
export const maxDuration = 60

export const GET = (request: Request): Promise<Response> => reportHealth(request, source)
