import { readConfig } from '@/config/env'
import { openLeadInbox } from '@/content/private/lead-inbox'
import { systemClock } from './clock'
import { openLeadConversations } from './conversations'
import { openDestinations } from './destinations'
import { createLeadService, type LeadService } from './lead-service'

// Next bundles instrumentation apart from the routes, and they must share one timer.
const shared = globalThis as { leadService?: LeadService }

export function leadService(): LeadService {
  if (shared.leadService) return shared.leadService
  const config = readConfig()
  return (shared.leadService = createLeadService({
    config,
    serverless: Boolean(process.env.VERCEL || process.env.AWS_LAMBDA_FUNCTION_NAME),
    clock: systemClock,
    inbox: openLeadInbox(config.sanity),
    destinations: openDestinations(config),
    conversations: openLeadConversations(config),
  }))
}

/** Call once a conversation is saved, to follow up its lead's alerts. Never rejects. */
export const conversationEnded = (callId: string): Promise<void> =>
  leadService().conversationEnded(callId)
