import { Menu, X } from 'lucide'
import type { ReactNode } from 'react'
import type { Settings } from '@/domain/content'
import { Icon } from '@/ui/icon'
import { Link } from '@/ui/link'
import { Brand } from './brand'
import { HeaderBar } from './header-bar'

export function Header({ settings }: { settings: Settings }): ReactNode {
  return (
    <HeaderBar
      brand={
        <>
          <a href="#main" className="skip-link button button-primary">
            Skip to content
          </a>
          <Brand settings={settings} />
        </>
      }
      booking={
        <Link href="/book-call" className="button button-primary">
          {settings.bookingLabel}
        </Link>
      }
      openIcon={<Icon of={Menu} className="size-6" />}
      closeIcon={<Icon of={X} className="size-6" />}
    />
  )
}
