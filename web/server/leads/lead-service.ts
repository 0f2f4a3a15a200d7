import { createRateLimit } from '@/server/http/rate-limit'
import type { LeadInbox } from '@/domain/leads/types'
import { createCourier } from './courier'
import { createServerlessDispatcher, createTimerDispatcher } from './dispatcher'
import { createIntake, type Defer } from './intake'
import { LEAD_LIMITS, SEND_FAILED } from '@/domain/leads/limits'
import { parseLead } from './parse-lead'
import { checkHeaders, readJson } from '@/server/http/read-request'
import { Refusal } from '@/server/http/refusal'
import type { Send } from './webhook'

interface Options {
  siteUrl: string
  serverless: boolean
  inbox?: LeadInbox
  send?: Send
}

export interface LeadService {
  receive: (request: Request, defer: Defer) => Promise<Response>
  nudge: () => Promise<void>
}

/** Everything behind /api/leads. On a long-lived server, creating it starts the sweeps. */
export function createLeadService({ siteUrl, serverless, inbox, send }: Options): LeadService {
  const createDispatcher = serverless ? createServerlessDispatcher : createTimerDispatcher
  const dispatcher = inbox && send && createDispatcher(createCourier(inbox, send))
  const accept = createIntake({ inbox, send, dispatcher })
  const secondsToWait = createRateLimit(LEAD_LIMITS)

  return {
    async receive(request, defer) {
      try {
        // In this order, so that another site cannot spend a visitor's allowance.
        checkHeaders(request.headers, siteUrl)
        const wait = secondsToWait(request.headers)
        if (wait)
          throw new Refusal(429, 'too many requests this minute', { 'retry-after': `${wait}` })
        const lead = parseLead(await readJson(request))
        if (!inbox && !send) throw new Refusal(503, 'this site has no lead inbox and no webhook')
        // A script caught by the honeypot is told the same as a visitor, so it learns nothing.
        if (lead && !(await accept(lead, defer))) throw new Refusal(503, SEND_FAILED)
        return Response.json({ ok: true })
      } catch (error) {
        if (error instanceof Refusal) return error.toResponse()
        throw error
      }
    },
    nudge: async () => dispatcher?.nudge(),
  }
}
