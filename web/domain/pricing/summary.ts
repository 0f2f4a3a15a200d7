import { formatMoney, formatMonths } from './format'
import { PLANS } from './price-list'
import type { Estimate } from './pricing'

export const PRICED_AS_CHATBOT =
  'With 0 minutes per call there is no talk time to price, so this is the chatbot price.'

export const NO_PAYBACK = 'It does not pay back at these numbers.'

/** An estimate in a few plain sentences, fit to be spoken, announced or sent to the team. */
export function summarizeEstimate({ input, result }: Estimate): string {
  const { paybackPeriodMonths: payback } = result
  const today = `${formatMoney(result.currentMonthlyCost)} a month today`
  return [
    input.serviceType !== result.pricedAs && PRICED_AS_CHATBOT,
    `${PLANS[result.pricedAs].name} for ${result.volumeMetrics}:`,
    `${formatMoney(result.newMonthlyCost)} a month plus ${formatMoney(result.setupFee)} setup, against ${today}.`,
    payback === null
      ? NO_PAYBACK
      : `That saves ${formatMoney(result.monthlySavings)} a month and pays back in ${formatMonths(payback)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
