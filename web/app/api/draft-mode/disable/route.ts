export { leaveDraftMode as GET } from '@/server/draft-mode'
