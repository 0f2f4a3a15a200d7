import { Info } from 'lucide'
import type { ReactNode } from 'react'
import { Icon } from '@/ui/icon'
import { Figure } from './figure'
import { formatMoney, formatMonths } from '@/domain/pricing/format'
import { PLANS } from '@/domain/pricing/price-list'
import type { Estimate } from '@/domain/pricing/pricing'
import { NO_PAYBACK, PRICED_AS_CHATBOT } from '@/domain/pricing/summary'

function Remark({ children }: { children: string }): ReactNode {
  return (
    <p className="mt-2.5 flex gap-2 text-sm font-medium">
      <Icon of={Info} className="mt-0.5 size-4 text-glow" />
      {children}
    </p>
  )
}

export function Headline({ input, result }: Estimate): ReactNode {
  const { paybackPeriodMonths: payback } = result
  const figures = [
    ['newMonthlyCost', 'New monthly cost', formatMoney(result.newMonthlyCost)],
    ['yearlyGrossSavings', 'Annual savings', formatMoney(result.yearlyGrossSavings)],
    ['yearlyROI', 'Yearly ROI', formatMoney(result.yearlyROI)],
    ['paybackPeriodMonths', 'Payback period', payback === null ? 'None' : formatMonths(payback)],
  ] as const
  const savings = formatMoney(result.monthlySavings)
  const long = figures.some(([, , text]) => text.length > 12)

  return (
    <div>
      <h3 className="eyebrow">Monthly savings</h3>
      <Figure
        name="monthlySavings"
        className={`mt-1.5 block leading-none font-semibold tracking-[-0.03em] tabular-nums sm:text-6xl print:text-4xl ${savings.length > 9 ? 'text-3xl' : 'text-5xl'}`}
      >
        {savings}
      </Figure>
      <p className="mt-3 text-sm text-muted">
        {PLANS[result.pricedAs].name} for{' '}
        <Figure name="volumeMetrics">{result.volumeMetrics}</Figure>
      </p>
      {input.serviceType !== result.pricedAs && <Remark>{PRICED_AS_CHATBOT}</Remark>}
      {payback === null && <Remark>{NO_PAYBACK}</Remark>}
      <dl
        className={`mt-6 grid gap-px overflow-hidden rounded-xl border border-line bg-line print:mt-4 print:grid-cols-4 print:rounded-none print:border-x-0 print:bg-transparent ${long ? 'sm:grid-cols-2' : 'grid-cols-2 sm:grid-cols-4'}`}
      >
        {figures.map(([name, label, text]) => (
          <div key={name} className="grid content-between bg-surface p-3 xl:px-4 print:px-0">
            <dt className="text-[0.8125rem] text-muted">{label}</dt>
            <dd className="mt-0.5 font-medium tracking-tight tabular-nums min-[22rem]:text-lg xl:text-xl">
              <Figure name={name}>{text}</Figure>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
