import { after } from 'next/server'
import { leadService } from '@/server/leads/service'

export const maxDuration = 60

export function POST(request: Request): Promise<Response> {
  return leadService().receiveBooking(request, after)
}
