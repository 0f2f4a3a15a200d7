import { dayOf, lastDays, type Period } from '@/domain/leads/report'
import { CommandError } from '../lib/command-error'

function readDay(flag: string, text?: string): string | undefined {
  if (text === undefined) return undefined
  // Date.parse reads February 30 as March 2, and 1/2/2027 could be either month.
  if (!Number.isNaN(Date.parse(text)) && dayOf(Date.parse(text)) === text) return text
  throw new CommandError(`${flag} must be a real date, written like 2027-01-31.`)
}

/** The period that the command's flags name. With none, it is all time. */
export function readPeriod(flags: Period & { days?: string }, now: number): Period {
  const period = { from: readDay('--from', flags.from), to: readDay('--to', flags.to) }
  if (period.from && period.to && period.from > period.to) {
    throw new CommandError('--from must not be after --to.')
  }
  if (flags.days === undefined) return period
  if (period.from || period.to) throw new CommandError('Give --days, or --from and --to, not both.')
  if (!/^[1-9]\d{0,4}$/.test(flags.days)) {
    throw new CommandError('--days must be a whole number from 1 to 99999.')
  }
  return lastDays(Number(flags.days), now)
}
