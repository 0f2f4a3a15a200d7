import type { ContentProblem } from '@/domain/health'

/** Content that cannot be read or shown. The message is one line that names the cause. */
export class ContentError extends Error {
  override name = 'ContentError'

  constructor(
    message: string,
    /** Set when a document is at fault, and not the connection to Sanity. */
    readonly problem?: ContentProblem,
  ) {
    super(message)
  }
}

export function problemIn(error: unknown): ContentProblem | undefined {
  // By name, because Next bundles this class once for each route.
  const isContentError = error instanceof Error && error.name === 'ContentError'
  return isContentError ? (error as ContentError).problem : undefined
}
