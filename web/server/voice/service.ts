/** Everything behind the voice routes. */
import { createHash, timingSafeEqual } from 'node:crypto'
import { type Config, readConfig } from '@/config/env'
import { openCallUsage } from '@/content/private/call-usage'
import { openConversations } from '@/content/private/conversations'
import { isCallId, isPreviewId } from '@/domain/mati/conversation'
import { MAX_QUESTION_LENGTH } from '@/domain/mati/unanswered'
import { fieldAt, textAt } from '@/domain/untrusted'
import { createRateLimit } from '../http/rate-limit'
import { checkHeaders, parseJson, readJson, readText } from '../http/read-request'
import { answerRefusals, Refusal, refuseIfRateLimited } from '../http/refusal'
import { createCallLimits } from './limits'
import { readReport, SECRET_HEADER } from './report'
import { createStartCall, type StartCall } from './start-call'

/** A report repeats the call's prompt several times over. */
const MAX_EVENT_BYTES = 4 * 1024 * 1024

export interface VoiceService {
  startCall: StartCall
  /** `onStored` hears of each conversation once it is safe, and again if Vapi repeats it. */
  receiveEvent: (request: Request, onStored: (callId: string) => void) => Promise<Response>
  /** Takes a question that the scripted preview could not answer. */
  receiveQuestion: (request: Request) => Promise<Response>
}

export function createVoiceService(config: Config, now = Date.now): VoiceService {
  const limits = createCallLimits(openCallUsage(config.sanity), config.vapi.minutesPerDay, now)
  const conversations = openConversations(config.sanity)
  const mustWait = createRateLimit({ perAddressPerMinute: 10, perInstancePerMinute: 60 }, now)

  async function storeReport(callId: string, message: unknown): Promise<void> {
    const { questions, ...conversation } = readReport(message)
    await conversations?.save({ callId, ...conversation }, new Date(now()))
    await conversations?.saveQuestions(callId, questions, new Date(now()))
    await limits.settle(callId, conversation.durationSeconds)
  }

  return {
    startCall: createStartCall({ config, limits, now }),

    receiveEvent: answerRefusals(async (request: Request, onStored: (callId: string) => void) => {
      checkSecret(request.headers, config.vapi.serverSecret)
      const message = fieldAt(parseJson(await readText(request, MAX_EVENT_BYTES)), 'message')
      const type = textAt(message, 'type')
      if (!type) throw new Refusal(400, 'message.type is missing')
      if (type !== 'end-of-call-report') return Response.json({ ok: true })

      const callId = textAt(message, 'call', 'id') ?? ''
      if (!isCallId(callId)) throw new Refusal(400, "message.call.id must be a call's id")
      await storeReport(callId, message).catch(refuseForNow)
      onStored(callId)
      return Response.json({ ok: true })
    }),

    receiveQuestion: answerRefusals(async (request: Request) => {
      checkHeaders(request.headers, config.siteUrl)
      refuseIfRateLimited(mustWait(request.headers))
      const body = await readJson(request)
      const [callId = '', question = ''] = [textAt(body, 'callId'), textAt(body, 'question')]
      if (!isCallId(callId) || !isPreviewId(callId)) {
        throw new Refusal(400, "callId must be a preview's id")
      }
      if (!question.trim() || question.length > MAX_QUESTION_LENGTH) {
        throw new Refusal(400, `question must be text of at most ${MAX_QUESTION_LENGTH} characters`)
      }
      await conversations?.saveQuestions(callId, [question], new Date(now())).catch(refuseForNow)
      return Response.json({ ok: true })
    }),
  }
}

function checkSecret(headers: Headers, secret: string | undefined): void {
  if (!secret) throw new Refusal(401, 'VAPI_SERVER_SECRET is not set, so no request is valid')
  const digest = (text: string) => createHash('sha256').update(text).digest()
  if (!timingSafeEqual(digest(headers.get(SECRET_HEADER) ?? ''), digest(secret))) {
    throw new Refusal(401, `${SECRET_HEADER} does not match VAPI_SERVER_SECRET`)
  }
}

/** Vapi sends a report again after this answer. */
function refuseForNow(error: Error): never {
  console.error(`Mati: the dataset could not be written to (${error.message}).`)
  throw new Refusal(503, 'the dataset cannot be reached')
}

// Next bundles each route apart, and they must share one queue of writes to the usage record.
const shared = globalThis as { voiceService?: VoiceService }

export function voiceService(): VoiceService {
  return (shared.voiceService ??= createVoiceService(readConfig()))
}
