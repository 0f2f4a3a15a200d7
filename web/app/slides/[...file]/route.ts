import { images } from '@/app/content'

export const dynamic = 'force-dynamic'

/** Serves pictures that were published after the build. */
export const GET = images.serveIfInUse
