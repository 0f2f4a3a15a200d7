'use client'

import { useRouter } from 'next/navigation'
import { useEffect, type ReactNode } from 'react'
import { Link } from '@/ui/link'
import { lendRouter } from './go-to'
import { Menu } from './menu'
import { NAV_LINKS } from '@/domain/home-sections'
import { useLanding } from './use-landing'
import { useScrollPosition } from './use-scroll-position'

type Props = Record<'brand' | 'booking' | 'openIcon' | 'closeIcon', ReactNode>

export function HeaderBar({ brand, booking, openIcon, closeIcon }: Props): ReactNode {
  const router = useRouter()
  useEffect(() => lendRouter((href) => router.push(href)), [router])
  useLanding()

  const { compact, section } = useScrollPosition()
  const links = NAV_LINKS.map((link) => (
    <Link key={link.href} href={link.href} aria-current={link.section === section || undefined}>
      {link.label}
    </Link>
  ))

  return (
    <header className="site-header" data-compact={compact || undefined}>
      <div className="page-width">
        <div>{brand}</div>
        <nav aria-label="Main" className="header-links">
          {links}
        </nav>
        <div className="justify-self-end max-lg:hidden">{booking}</div>
        <Menu openIcon={openIcon} closeIcon={closeIcon}>
          {links}
          {booking}
        </Menu>
      </div>
    </header>
  )
}
