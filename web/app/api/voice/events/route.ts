import { after } from 'next/server'
import { leadService } from '@/server/leads/service'
import { voiceService } from '@/server/voice/service'

export const maxDuration = 60

export function POST(request: Request): Promise<Response> {
  return voiceService().receiveEvent(request, (callId) =>
    after(() => leadService().conversationEnded(callId)),
  )
}
