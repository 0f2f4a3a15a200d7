import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import type { Contact } from '@/domain/content'

// Styled inline, because the site's stylesheet goes down with the layout that failed.
const page: CSSProperties = {
  position: 'fixed',
  inset: 0,
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 8,
  padding: 24,
  background: '#040813',
  color: '#eef2fb',
  font: '1.125rem/1.5 system-ui, sans-serif',
  textAlign: 'center',
}
const link: CSSProperties = { color: '#7db1ff' }
const button: CSSProperties = {
  margin: 16,
  padding: '12px 28px',
  border: 0,
  borderRadius: 99,
  background: '#1f5eff',
  color: '#fff',
  font: 'inherit',
}

export function ErrorNotice({ retry }: { retry: () => void }): ReactNode {
  const [contact, setContact] = useState<Contact>()
  useEffect(() => {
    fetch('/contact.json')
      .then((response) => response.json())
      // Offline, the retry is all that there is to offer.
      .then(setContact, () => undefined)
  }, [])

  return (
    <main style={page}>
      <h1 style={{ margin: 0, fontSize: '2rem' }}>Something went wrong</h1>
      This page could not be shown.
      <button style={button} onClick={() => retry()}>
        Try again
      </button>
      {contact && (
        <>
          <a style={link} href={`mailto:${contact.email}`}>
            {contact.email}
          </a>
          <a style={link} href={contact.phone.href}>
            {contact.phone.display}
          </a>
        </>
      )}
    </main>
  )
}
