import type { LeadContext } from './types'

const pairs = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${String(value)}`)
    .join(', ')

function describeTime({ start, timeZone }: NonNullable<LeadContext['requestedTime']>): string {
  const format = { dateStyle: 'full', timeStyle: 'short', timeZone } as const
  return `${new Date(start).toLocaleString('en-US', format)} (${timeZone})`
}

function inWords(context: LeadContext): string {
  const { requestedTime, estimate, campaign = {}, preview, ...others } = context
  return [
    requestedTime && `Requested time: ${describeTime(requestedTime)}`,
    estimate && `Estimate: ${estimate.summary ?? pairs(estimate)}`,
    pairs(campaign) && `Campaign: ${pairs(campaign)}`,
    preview && 'Given to the scripted preview, not the live agent.',
    ...Object.entries(others).map(
      ([name, value]) =>
        `${name}: ${value && typeof value === 'object' ? pairs(value) : String(value)}`,
    ),
  ]
    .filter(Boolean)
    .join('\n')
}

/** A lead's context in words, for the people who read the inbox or its export. */
export function describeContext(context: LeadContext = {}): string {
  try {
    return inWords(context)
  } catch {
    // An import can store anything there, and one odd lead must not hold up the rest.
    return JSON.stringify(context)
  }
}
