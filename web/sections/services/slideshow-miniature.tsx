import { Fragment, type ReactNode } from 'react'
import type { Slide } from '@/domain/content'
import { Rotation } from '@/features/motion/rotation'
import { Picture } from '@/ui/picture'

export function SlideshowMiniature({ slides }: { slides: Slide[] }): ReactNode {
  return (
    <Rotation
      className="slideshow miniature"
      items={slides.map(({ address, picture }, index) => (
        <Fragment key={index}>
          <span className="slideshow-bar">
            <span>{address}</span>
          </span>
          <Picture of={picture} sizes="(min-width: 64rem) 640px, 85vw" />
        </Fragment>
      ))}
    />
  )
}
