/** Every way of leaving details leads to the email bar, where the visitor checks and sends them. */
import { addressIn } from '../call/email-words'
import { CORRECTION, PHONE_NUMBER, SENT_EMAIL, tidy } from './intents'
import { accept, withReferral } from './offers'
import type { Memory, Turn } from './turn'

export function afterEmail(memory: Memory): Turn {
  const turn = withReferral('Thank you, the team has your address.', [...memory.settled, 'email'])
  return { ...turn, memory: { ...turn.memory, hasEmail: true } }
}

export function contactDetails(said: string, memory: Memory): Turn | undefined {
  const toTheBar = (say: string) => ({ ...accept('email', memory), say })
  const email = readAddress(said, memory.email)
  if (email) {
    const replaces = (memory.email ?? email) === email ? 'I’ve put that' : 'I’ve put that instead'
    return {
      ...toTheBar(`${email}. ${replaces} in the email bar. Check it and press Submit.`),
      email,
    }
  }
  if (PHONE_NUMBER.test(said)) {
    return toTheBar('I can’t pass on a phone number. Leave your email and the team will write.')
  }
  if (!SENT_EMAIL.test(tidy(said))) return undefined
  return memory.hasEmail
    ? afterEmail(memory)
    : toTheBar('It hasn’t reached me yet. Press Submit in the email bar, and wait for “Done”.')
}

/** A typed or spoken address, or a new ending for the earlier one, as in "no, dot org". */
function readAddress(said: string, earlier?: string): string | undefined {
  const written = said
    .replace(/(^|\s)dot\s+/gi, '.')
    .replace(/\s+underscore\s+/gi, '_')
    .replace(
      /\b(?<!\b(?:it['’]?s|is|no|me|us|look|site|website|are|we['’]re))\s+at\s+(?=[\w-]+\.[a-z]{2})/gi,
      '@',
    )
    // In "bob@example.org, not bob@example.com", the last address is the wrong one.
    .replace(/\b(not|instead of)\s+\S*[@.]\w\S*/gi, '')
  const whole = addressIn(written)
  if (whole || !earlier || !CORRECTION.test(tidy(said))) return whole

  const [, domain, ending] =
    /(?:\bat |@)([\w-]+(?:\.[a-z]+)+)\W*$|(\.[a-z]{2,})\W*$/i.exec(written) ?? []
  if (domain) return earlier.replace(/@.*/, `@${domain}`)
  return ending && earlier.replace(/\.[^.]+$/, ending)
}
