const ADDRESS = /^[\w+'-]+(?:\.[\w+'-]+)*@(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/i
const MAX_LENGTH = 254

/** An address that is safe to put after `mailto:` as it is. */
export function parseEmail(text: string): string | undefined {
  const address = text.trim().replace(/^mailto:/i, '')
  return address.length <= MAX_LENGTH && ADDRESS.test(address) ? address : undefined
}
