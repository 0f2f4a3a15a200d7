/** Everything behind the lead routes. On a long-lived server, creating it starts the sweeps. */
import { type Config, DEFAULT_LEADS_PER_SENDER, readConfig } from '@/config/env'
import { type LeadInbox, openLeadInbox } from '@/content/private/lead-inbox'
import { LEAD_LIMITS } from '@/domain/leads/limits'
import { createRateLimit, createWindowLimit } from '@/server/http/rate-limit'
import { checkHeaders, parseJson, readJson, readText } from '@/server/http/read-request'
import { answerRefusals, Refusal, refuseIfRateLimited } from '@/server/http/refusal'
import { createBookings } from './bookings'
import { checkSignature, parseBookingEvent } from './calendly'
import { type Clock, systemClock } from './clock'
import { type Conversations, openLeadConversations } from './conversations'
import { type Destinations, openDestinations } from './destinations'
import { reportInboxFault } from './fault'
import { createIntake } from './intake'
import { parseLead } from './parse-lead'
import { type Defer, openStorage } from './storage'

const DAY_MS = 86_400_000
const CALENDLY_BODY_BYTES = 256 * 1024
/** Bounds the day's table of senders. What is stored is bounded by `LEADS_PER_DAY`. */
const POSTS_PER_INSTANCE_PER_DAY = 200_000

export interface LeadServiceParts {
  config: Config
  serverless: boolean
  clock: Clock
  inbox?: LeadInbox
  destinations: Destinations
  conversations: Conversations
}

export interface LeadService {
  receive: (request: Request, defer: Defer) => Promise<Response>
  receiveBooking: (request: Request, defer: Defer) => Promise<Response>
  /** Carries out the request that Studio has written on a lead. */
  receiveStudioRequest: (request: Request, defer: Defer) => Promise<Response>
  /** Follows up the alerts that went without this call's conversation. Never rejects. */
  conversationEnded: (callId: string) => Promise<void>
  requestSweep: () => Promise<void>
}

export function createLeadService(parts: LeadServiceParts): LeadService {
  const { config, clock, inbox, destinations } = parts
  const { siteUrl, calendlySecret, leadLimits } = config
  const destinationNames = Object.keys(destinations)
  const storage = inbox && openStorage({ ...parts, inbox })
  const accept = createIntake(destinations, clock, storage)
  const recordBooking = createBookings({ accept, storage, destinationNames, clock })

  // Raising the day's limit for an integration raises the minute's in proportion.
  const scale = Math.max(1, leadLimits.perSenderPerDay / DEFAULT_LEADS_PER_SENDER)
  const perMinute = {
    perAddressPerMinute: LEAD_LIMITS.perAddressPerMinute * scale,
    perInstancePerMinute: LEAD_LIMITS.perInstancePerMinute * scale,
  }
  const waitThisMinute = createRateLimit(perMinute, clock.now)
  const waitForStudio = createRateLimit(
    { perAddressPerMinute: 60, perInstancePerMinute: 300 },
    clock.now,
  )
  const waitToday = createWindowLimit(
    {
      windowMs: DAY_MS,
      perAddress: leadLimits.perSenderPerDay,
      total: POSTS_PER_INSTANCE_PER_DAY * scale,
    },
    clock.now,
  )

  function refuseIfNotSetUp() {
    if (inbox || destinationNames.length > 0) return
    throw new Refusal(503, 'this site has no lead inbox and no webhook')
  }

  function asRefusal(error: unknown): never {
    if (error instanceof Refusal) throw error
    reportInboxFault(error)
    throw new Refusal(503, 'the lead inbox cannot be reached')
  }

  return {
    receive: answerRefusals(async (request: Request, defer: Defer) => {
      // In this order, so that another site cannot spend a visitor's allowance.
      checkHeaders(request.headers, siteUrl)
      refuseIfRateLimited(waitThisMinute(request.headers))
      const { ignored, ...submission } = parseLead(await readJson(request), new Date(clock.now()))
      refuseIfNotSetUp()
      const tooMany = `one sender may post ${leadLimits.perSenderPerDay} leads a day`
      refuseIfRateLimited(waitToday(request.headers), tooMany)
      await accept(submission, defer)
      return Response.json({ ok: true, ...(ignored.length > 0 && { ignored }) })
    }),

    receiveBooking: answerRefusals(async (request: Request, defer: Defer) => {
      if (!calendlySecret) {
        throw new Refusal(401, 'CALENDLY_WEBHOOK_SECRET is not set, so no request is valid')
      }
      const body = await readText(request, CALENDLY_BODY_BYTES)
      checkSignature(request.headers, body, calendlySecret, clock.now())
      const event = parseBookingEvent(parseJson(body), new Date(clock.now()))
      refuseIfNotSetUp()
      if (event) await recordBooking(event, defer).catch(asRefusal)
      return Response.json({ ok: true })
    }),

    // It needs no secret: only an editor can write a request on a lead, and this does nothing else.
    receiveStudioRequest: answerRefusals(async (request: Request, defer: Defer) => {
      checkHeaders(request.headers, siteUrl)
      refuseIfRateLimited(waitForStudio(request.headers))
      const { id } = Object(await readJson(request)) as { id?: unknown }
      if (typeof id !== 'string' || !/^[\w-]{1,100}$/.test(id)) {
        throw new Refusal(400, "id must be a lead's id")
      }
      if (!storage) throw new Refusal(503, 'the site has no SANITY_WRITE_TOKEN')
      return Response.json({
        ok: true,
        ...(await storage.runStudioRequest(id, defer).catch(asRefusal)),
      })
    }),

    conversationEnded: async (callId) => storage?.followUp(callId).catch(reportInboxFault),
    requestSweep: async () => storage?.dispatcher.requestSweep(),
  }
}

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
