interface Fault {
  name?: string
  statusCode?: number
  code?: unknown
  cause?: unknown
}

/** An error's kind, without its message, which may quote an address or a secret URL. */
export function describeFault(error: unknown): string {
  const { name, statusCode, code, cause } = Object(error) as Fault
  if (statusCode) return `HTTP ${statusCode}`
  if (name === 'TimeoutError' || name === 'AbortError') return 'no answer in time'
  if (typeof code === 'string') return code
  return cause ? describeFault(cause) : 'no connection'
}

export function reportInboxFault(error: unknown): void {
  console.error(`Leads: the inbox could not be used (${describeFault(error)}).`)
}
