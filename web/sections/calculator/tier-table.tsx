import { type ReactNode, useId } from 'react'
import { formatMoney } from '@/domain/pricing/format'
import { describeConcurrency, describeTier, PLANS } from '@/domain/pricing/price-list'
import type { RoiResult } from '@/domain/pricing/pricing'

export function TierTable({ result }: { result: RoiResult }): ReactNode {
  const plan = PLANS[result.pricedAs]
  const headingId = useId()
  return (
    <div>
      <h3 id={headingId} className="mb-3 font-medium">
        {plan.name} prices
      </h3>
      <table aria-labelledby={headingId} className="roi-tiers">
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
                {describeTier(plan, tier)}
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
        {`${describeConcurrency(plan)} In the top tier, only the ${plan.unit}s over its threshold cost extra.`}
      </p>
    </div>
  )
}
