import type { ReactNode } from 'react'

const MOST_LAYERS = 6
const STACK_HEIGHT = 48

/** The solutions drawn as the layers of one stack, with this one lit. */
export function Layers({ count, lit }: { count: number; lit: number }): ReactNode {
  const layers = Math.min(count, MOST_LAYERS)
  const gap = STACK_HEIGHT / Math.max(layers - 1, 1)
  const bottomFirst = Array.from({ length: layers }, (_, index) => layers - 1 - index)

  return (
    <svg aria-hidden viewBox="0 0 104 104" className="size-10 sm:row-span-2 sm:size-26">
      {bottomFirst.map((layer) => (
        <path
          key={layer}
          d={`M52 ${Math.round(2 + layer * gap)}l50 26-50 26-50-26z`}
          strokeLinejoin="round"
          className={
            layer === lit % layers ? 'fill-accent stroke-glow' : 'fill-surface/70 stroke-glow/35'
          }
        />
      ))}
    </svg>
  )
}
