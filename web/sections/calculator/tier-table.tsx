import type { ReactNode } from 'react'
import { formatMoney, formatNumber } from '@/domain/pricing/format'
import { PLANS, tierFloor } from '@/domain/pricing/price-list'
import type { RoiResult } from '@/domain/pricing/pricing'

export function TierTable({ result }: { result: RoiResult }): ReactNode {
  const plan = PLANS[result.pricedAs]
  const { minimum, included, monthlyEach } = plan.concurrency
  return (
    <div>
      <h3 id="roi-tiers" className="mb-3 font-medium">
        {plan.name} prices
      </h3>
      <table aria-labelledby="roi-tiers" className="roi-tiers">
        <thead>
          <tr>
            <th scope="col" className="capitalize">
              {plan.unit}s
            </th>
            <th scope="col">Monthly</th>
            <th scope="col">Setup</th>
          </tr>
        </thead>
        <tbody>
          {plan.tiers.map((tier) => (
            <tr key={tier.upTo} aria-current={tier === result.tier || undefined}>
              <th scope="row">
                {tier.overageRate
                  ? `Over ${formatNumber(tierFloor(plan, tier))}`
                  : `Up to ${formatNumber(tier.upTo)}`}
                {tier === result.tier && (
                  <small className="font-medium text-glow"> Your tier</small>
                )}
              </th>
              <td>
                {formatMoney(tier.monthly)}
                {tier.overageRate && <small> + {formatMoney(tier.overageRate)} each</small>}
              </td>
              <td>{formatMoney(tier.setup)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-3 text-[0.8125rem] leading-5 text-muted">
        {included
          ? `The first ${included} chats at once are free. Each one more is ${formatMoney(monthlyEach)} a month.`
          : `Each line is ${formatMoney(monthlyEach)} a month, with a minimum of ${minimum}.`}{' '}
        In the top tier, only the {plan.unit}s over its threshold cost extra.
      </p>
    </div>
  )
}
