'use client'

import NextLink from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { goWithinPage, moveFocusTo } from './within-page'

/** Links inside the site change page without a reload, so that a call survives them. */
export function Link(props: ComponentProps<'a'> & { href: string }): ReactNode {
  // Files and other sites are left to the browser.
  if (!/^[/#]/.test(props.href) || /^[^?#]*\./.test(props.href)) return <a {...props} />

  function follow(navigation: { preventDefault: () => void }): void {
    const target = goWithinPage(props.href)
    if (target) navigation.preventDefault()
    moveFocusTo(target ?? document.querySelector('main'))
  }
  return <NextLink {...props} onNavigate={follow} />
}
