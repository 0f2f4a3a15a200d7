import { PortableText, type PortableTextComponents } from '@portabletext/react'
import type { ReactNode } from 'react'
import type { RichText } from '@/domain/content'
import { Link } from '@/ui/link'

function TextLink({
  value,
  children,
}: {
  value?: { href?: string }
  children: ReactNode
}): ReactNode {
  const href = value?.href
  if (!href) return children
  const Anchor = href.startsWith('/') ? Link : 'a'
  return (
    <Anchor href={href} className="link">
      {children}
    </Anchor>
  )
}

const components: PortableTextComponents = { marks: { link: TextLink } }

export function LegalText({ text }: { text: RichText }): ReactNode {
  return <PortableText value={text} components={components} />
}
