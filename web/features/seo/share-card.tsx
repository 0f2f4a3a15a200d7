import type { ReactElement } from 'react'
import type { Hero } from '@/domain/content'
import { LogoMark } from '@/ui/logo-mark'
import { STRANDS_PATH } from '@/ui/strands'
import { THEME_COLOR } from './site-metadata'

/** The renderer would fetch each emoji from a CDN, and fail the build when it could not. */
const withoutEmoji = (text = ''): string =>
  text.replace(
    /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]|\u200d|\ufe0f|\u20e3/gu,
    (symbol) => ('©®™'.includes(symbol) ? symbol : ''),
  )

/** The share image's layout. Its renderer knows flexbox and inline styles only. */
export function ShareCard({ name, hero }: { name: string; hero: Hero }): ReactElement {
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        width: '100%',
        height: '100%',
        padding: '56px 72px',
        color: '#eef2fb',
        backgroundImage: `linear-gradient(${THEME_COLOR} 35%, #0a1f66)`,
      }}
    >
      <svg
        viewBox="0 0 1440 300"
        width="1200"
        height="250"
        style={{ position: 'absolute', left: 0, bottom: -30 }}
      >
        <path d={STRANDS_PATH} fill="none" stroke="#2f6dff" strokeWidth="1.5" />
      </svg>
      <div style={{ display: 'flex', alignItems: 'center', gap: 18, fontSize: 38 }}>
        <LogoMark size={56} />
        {withoutEmoji(name)}
      </div>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          marginTop: 36,
          fontSize: 92,
          lineHeight: 1,
          letterSpacing: -4,
        }}
      >
        <div style={{ color: '#a9cbff' }}>{withoutEmoji(hero.rotatingWords[0])}</div>
        <div>{withoutEmoji(hero.headline)}</div>
      </div>
      <div
        style={{ marginTop: 24, maxWidth: 940, fontSize: 30, lineHeight: 1.3, color: '#c5d0e8' }}
      >
        {withoutEmoji(hero.lead)}
      </div>
    </div>
  )
}
