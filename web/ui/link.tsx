'use client'

import NextLink from 'next/link'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { goWithinPage, moveFocusTo } from './within-page'

/**
 * Links inside the site change page without a reload, so that a call survives them. A page is
 * fetched ahead when the visitor reaches for its link: doing so for all in view cost 43 KB a visit.
 */
export function Link(props: ComponentProps<'a'> & { href: string }): ReactNode {
  const [isReachedFor, setReachedFor] = useState(false)
  // Files and other sites are left to the browser.
  if (!/^[/#]/.test(props.href) || /^[^?#]*\./.test(props.href)) return <a {...props} />

  function follow(navigation: { preventDefault: () => void }): void {
    const target = goWithinPage(props.href)
    if (target) navigation.preventDefault()
    moveFocusTo(target ?? document.querySelector('main'))
  }
  const reachFor = (): void => setReachedFor(true)
  return (
    <NextLink
      {...props}
      prefetch={isReachedFor ? null : false}
      onPointerEnter={reachFor}
      onFocus={reachFor}
      onNavigate={follow}
    />
  )
}
