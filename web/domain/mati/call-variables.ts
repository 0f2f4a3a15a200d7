import { describeHours, describeSpecialDays, type HoursLine } from '../hours/describe-hours'
import { describeStatus } from '../hours/describe-status'
import type { Knowledge } from './knowledge'

export type CallVariable =
  'companyName' | 'email' | 'phone' | 'location' | 'hours' | 'specialHours' | 'openStatus'

/** The facts that may change between two runs of `npm run assistant`, sent with every call. */
export function callVariables(knowledge: Knowledge, now: Date): Record<CallVariable, string> {
  const { company, email, phone, location, hours } = knowledge
  return {
    companyName: company,
    email,
    phone,
    location,
    hours: inOneLine(describeHours(hours, now)),
    specialHours: inOneLine(describeSpecialDays(hours, now)) || 'none',
    openStatus: describeStatus(hours, now).text,
  }
}

function inOneLine(lines: HoursLine[]): string {
  return lines.map(({ days, times }) => `${days} ${times}`).join('; ')
}
