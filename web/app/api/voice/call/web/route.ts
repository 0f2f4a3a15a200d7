import { fresh, published } from '@/app/content'
import { voiceService } from '@/server/voice/service'

export const maxDuration = 60

export function POST(request: Request): Promise<Response> {
  return voiceService().startCall(request, { fresh, published })
}
