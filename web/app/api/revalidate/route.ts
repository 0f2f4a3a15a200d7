import { refreshOnPublish } from '@/server/refresh'

const PAGES = ['/', '/book-call', '/privacy', '/terms', '/_not-found']
const FEEDS = [
  '/api/mati',
  '/contact.json',
  '/llms.txt',
  '/manifest.webmanifest',
  '/share.png',
  '/sitemap.xml',
]

export const maxDuration = 60

export function POST(request: Request): Promise<Response> {
  return refreshOnPublish(request, [PAGES, FEEDS])
}
