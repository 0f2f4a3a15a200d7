/** A request that is not taken. The message is the reason, and never repeats what was sent. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    readonly status: number,
    reason: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(reason)
  }

  toResponse(): Response {
    return Response.json({ error: this.message }, { status: this.status, headers: this.headers })
  }
}

/** `seconds` is a `Limit`'s answer: how long the sender must wait, or 0. */
export function refuseIfRateLimited(
  seconds: number,
  reason = 'too many requests this minute',
): void {
  if (seconds) throw new Refusal(429, reason, { 'retry-after': `${seconds}` })
}

/** Wraps a route's handler, so that a `Refusal` thrown anywhere inside it becomes the answer. */
export function answerRefusals<Args extends unknown[]>(
  handler: (...args: Args) => Promise<Response>,
): (...args: Args) => Promise<Response> {
  return (...args) =>
    handler(...args).catch((error: unknown) => {
      if (error instanceof Refusal) return error.toResponse()
      throw error
    })
}

/** For a route whose refusal a person reads, in the browser or in Studio. */
export const refuseInText = (status: number, reason: string): Response =>
  new Response(reason, { status })
