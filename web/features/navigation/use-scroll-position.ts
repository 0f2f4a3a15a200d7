import { usePathname } from 'next/navigation'
import { useEffect, useState } from 'react'
import { SECTION_IDS, type SectionId } from '@/domain/home-sections'

const COMPACT_PAST_PX = 50
const ACTIVE_FROM_PX = 100

/** The last section whose top has come within reach of the top of the screen. */
function sectionInView(): SectionId | undefined {
  // On a tall screen the page ends before its last section gets there.
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1
  return SECTION_IDS.findLast((section) => {
    const top = document.getElementById(section)?.getBoundingClientRect().top
    return top !== undefined && (atEnd || top <= ACTIVE_FROM_PX)
  })
}

export function useScrollPosition(): { compact: boolean; section?: SectionId } {
  const onHome = usePathname() === '/'
  const [compact, setCompact] = useState(false)
  const [section, setSection] = useState<SectionId>()

  useEffect(() => {
    const read = (): void => {
      setCompact(scrollY > COMPACT_PAST_PX)
      setSection(onHome ? sectionInView() : undefined)
    }
    const firstRead = requestAnimationFrame(read)
    addEventListener('scroll', read)
    return () => {
      cancelAnimationFrame(firstRead)
      removeEventListener('scroll', read)
    }
  }, [onHome])

  return { compact, section }
}
