import { voiceService } from '@/server/voice/service'

export function POST(request: Request): Promise<Response> {
  return voiceService().receiveQuestion(request)
}
