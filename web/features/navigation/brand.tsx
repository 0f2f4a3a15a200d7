import type { ReactNode } from 'react'
import type { Settings } from '@/domain/content'
import { Link } from '@/ui/link'
import { LogoMark } from '@/ui/logo-mark'
import { Picture } from '@/ui/picture'

export function Brand({ settings: { companyName, logo } }: { settings: Settings }): ReactNode {
  return (
    <Link
      href="/"
      className="flex min-h-11 w-fit items-center gap-2.5 text-lg font-semibold tracking-tight"
    >
      {logo ? (
        <Picture of={logo} sizes="96px" loading="eager" className="h-7 w-auto" />
      ) : (
        <LogoMark size={28} />
      )}
      {companyName}
    </Link>
  )
}
