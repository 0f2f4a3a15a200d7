export { refreshOnPublish as POST } from '@/server/refresh'

export const maxDuration = 60
