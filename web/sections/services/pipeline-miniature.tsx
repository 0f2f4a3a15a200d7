import type { CSSProperties, ReactNode } from 'react'

interface Props {
  stages: { name: string; deals: string[] }[]
  movingDeal?: string
}

export function PipelineMiniature({ stages, movingDeal }: Props): ReactNode {
  return (
    <div
      className="pipeline"
      style={
        {
          '--stages': stages.length,
          '--middle-stage': Math.floor(stages.length / 2),
        } as CSSProperties
      }
    >
      {stages.map(({ name, deals }, stage) => (
        <div key={stage} className="pipeline-stage miniature">
          <p>{name}</p>
          {movingDeal && (
            <div className="pipeline-slot">
              {stage === 0 && <p className="pipeline-deal looping">{movingDeal}</p>}
            </div>
          )}
          {deals.map((deal, index) => (
            <p key={index} className="pipeline-deal">
              {deal}
            </p>
          ))}
        </div>
      ))}
    </div>
  )
}
