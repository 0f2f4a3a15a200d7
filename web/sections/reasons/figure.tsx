import type { ReactNode } from 'react'

const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`

/** Each figure is one shape drawn eight times, with the last drawing lit. */
const STEPS = 8
const FIGURES: ((step: number) => string)[] = [
  // A signal finding its shape.
  (step) => `M4 60q28 ${-14 * (step + 1)} 56 0t56 0`,
  // Rings that all hold one point.
  (step) => ellipse(60, 60 + 6 * step, 56 - 6 * step),
  // The same square, ever larger.
  (step) => `M4 116V${102 - 14 * step}H${18 + 14 * step}V116z`,
  // Returns that compound.
  (step) => `M4 116Q${70 + step} 116 116 ${102 - 14 * step}`,
  // Meridians.
  (step) => ellipse(60, 60, 7 + 7 * step, 56),
]

export function Figure({ index }: { index: number }): ReactNode {
  const draw = FIGURES[index % FIGURES.length] ?? String
  const shapes = Array.from({ length: STEPS }, (_, step) => draw(step))
  return (
    <svg aria-hidden viewBox="0 0 120 120" fill="none">
      <path d={shapes.slice(0, -1).join('')} className="stroke-accent" />
      <path d={shapes.at(-1)} className="stroke-glow" strokeWidth="1.5" />
    </svg>
  )
}
