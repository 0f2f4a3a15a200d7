import { createHash } from 'node:crypto'
import { domainToASCII } from 'node:url'
import { z } from 'zod'
import type { Lead } from '@/domain/leads/types'
import { HONEYPOT_FIELD, LEAD_LIMITS } from '@/domain/leads/limits'
import { Refusal } from '@/server/http/refusal'

/** The HTML standard's rule. Firefox also takes an international domain, and sends it as typed. */
function isEmail(address: string): boolean {
  const at = address.indexOf('@') + 1
  const domain = address.slice(at)
  const ascii = /^[ -~]*$/.test(domain) ? domain : domainToASCII(domain)
  // domainToASCII drops tabs and line breaks, and ignores whatever follows a URL's delimiter.
  return !/[\s/\\?#%]/.test(domain) && z.regexes.html5Email.test(address.slice(0, at) + ascii)
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }))
  } catch {
    return false
  }
}

const text = (max: number) =>
  z.string('must be text').trim().max(max, `must be at most ${max} characters`)

/** Forms send an empty string, and scripts send null, for what they do not have. */
const optional = <T>(schema: z.ZodType<T>) =>
  z.preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())

const instant = z.iso.datetime({ offset: true, error: 'must be an ISO 8601 date and time' })
const contextText = text(LEAD_LIMITS.contextTextLength)
const detail = z.union([contextText, z.number(), z.boolean(), z.null()], 'must be a plain value')
const fewKeys = z.refine<object>((value) => Object.keys(value).length <= LEAD_LIMITS.contextKeys, {
  error: `must have at most ${LEAD_LIMITS.contextKeys} keys`,
})
const details = z.record(z.string(), detail, 'must be an object').check(fewKeys)

const context = z
  .object(
    {
      estimate: details.optional(),
      campaign: z.record(z.string(), contextText, 'must be an object').check(fewKeys).optional(),
      preview: z.boolean('must be true or false').optional(),
      requestedTime: z
        .object({ start: instant, timeZone: text(64).refine(isTimeZone, 'must be an IANA zone') })
        .optional(),
    },
    'must be an object',
  )
  .catchall(z.union([detail, details], 'must be a plain value, or an object of plain values'))
  .check(fewKeys)

const submission = z.object(
  {
    email: z.string('must be text').trim().refine(isEmail, 'must be an email address'),
    timestamp: optional(instant),
    source: optional(
      z.enum(
        ['call', 'calculator', 'booking', 'form', 'api'],
        'must be call, calculator, booking, form or api',
      ),
    ),
    callId: optional(text(100)),
    name: optional(text(LEAD_LIMITS.nameLength)),
    note: optional(text(LEAD_LIMITS.noteLength)),
    context: optional(context),
    [HONEYPOT_FIELD]: z.unknown().optional(),
  },
  'must be a JSON object',
)

/** The lead in a request's body, or nothing when a script filled in the honeypot. */
export function parseLead(body: unknown, now = new Date()): Lead | undefined {
  const { data, error } = submission.safeParse(body)
  if (error) {
    const problems = error.issues.slice(0, 3)
    const reasons = problems.map(
      ({ path, message }) => `${path.join('.') || 'the body'} ${message}`,
    )
    throw new Refusal(400, reasons.join('; '))
  }
  const { [HONEYPOT_FIELD]: trap, email, timestamp, source = 'api', ...rest } = data
  if (trap) return undefined

  // Every instance derives the same id from the same submission, which is what makes a double
  // submit one lead. Without a timestamp, the same words on another day are a new lead.
  const receivedAt = now.toISOString()
  const { callId, name, note } = rest
  const identity = [
    email.toLowerCase(),
    timestamp ?? receivedAt.slice(0, 10),
    source,
    callId,
    name,
    note,
    rest.context,
  ]
  const id = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 32)

  return { id, email, timestamp: timestamp ?? receivedAt, receivedAt, source, ...rest }
}
