import { readConfig } from '@/config/env'
import { openLeadInbox } from '@/content/private/lead-inbox'
import { createLeadService, type LeadService } from './lead-service'
import { createWebhook } from './webhook'

// Next bundles instrumentation apart from the routes, and they must share one timer.
const shared = globalThis as { leadService?: LeadService }

export function leadService(): LeadService {
  if (shared.leadService) return shared.leadService
  const { siteUrl, sanity, leadWebhook } = readConfig()
  return (shared.leadService = createLeadService({
    siteUrl,
    serverless: Boolean(process.env.VERCEL || process.env.AWS_LAMBDA_FUNCTION_NAME),
    inbox: openLeadInbox(sanity),
    send: leadWebhook && createWebhook(leadWebhook),
  }))
}
