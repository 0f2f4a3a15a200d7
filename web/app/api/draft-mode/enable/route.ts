export { enterDraftMode as GET } from '@/server/draft-mode'
