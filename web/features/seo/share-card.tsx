import { ImageResponse } from 'next/og'
import type { ReactElement } from 'react'
import { DEFAULT_ACCENT, GROUND, lighten } from '@/domain/accent'
import type { Headline, Settings } from '@/domain/content'
import { SHARE_IMAGE_SIZE } from '@/domain/routes'
import { LogoMark } from '@/ui/logo-mark'
import { STRANDS_PATH } from '@/ui/strands'

/** The renderer would fetch each emoji from a CDN, and fail the build when it could not. */
const withoutEmoji = (text = ''): string =>
  text.replace(
    /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]|\u200d|\ufe0f|\u20e3/gu,
    (symbol) => ('©®™'.includes(symbol) ? symbol : ''),
  )

/** The share image's layout. Its renderer knows flexbox and inline styles only. */
function ShareCard({
  settings,
  headline,
}: {
  settings: Settings
  headline: Headline
}): ReactElement {
  const { companyName, accent = DEFAULT_ACCENT, logo } = settings
  const { firstWord, text, lead } = headline
  const fontSize = text.length <= 24 ? 92 : text.length <= 60 ? 72 : 56
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        width: '100%',
        height: '100%',
        padding: '56px 72px',
        color: '#eef2fb',
        backgroundColor: GROUND,
        backgroundImage: `linear-gradient(${accent}00 35%, ${accent}55)`,
      }}
    >
      <svg
        viewBox="0 0 1440 300"
        width="1200"
        height="250"
        style={{ position: 'absolute', left: 0, bottom: -30 }}
      >
        <path d={STRANDS_PATH} fill="none" stroke={accent} strokeWidth="1.5" />
      </svg>
      <div style={{ display: 'flex', alignItems: 'center', gap: 18, fontSize: 38 }}>
        {!logo && <LogoMark size={56} colour={accent} />}
        {withoutEmoji(companyName)}
      </div>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          marginTop: 36,
          fontSize,
          lineHeight: 1.05,
          letterSpacing: -fontSize / 24,
        }}
      >
        <div style={{ color: lighten(accent, 0.6) }}>{withoutEmoji(firstWord)}</div>
        <div style={{ display: 'block', lineClamp: 3 }}>{withoutEmoji(text)}</div>
      </div>
      <div
        style={{
          display: 'block',
          lineClamp: 2,
          marginTop: 24,
          maxWidth: 940,
          fontSize: 30,
          lineHeight: 1.3,
          color: '#c5d0e8',
        }}
      >
        {withoutEmoji(lead)}
      </div>
    </div>
  )
}

export function drawShareCard(settings: Settings, headline: Headline): Response {
  return new ImageResponse(<ShareCard settings={settings} headline={headline} />, {
    ...SHARE_IMAGE_SIZE,
    // The default is "immutable", but this image follows the headline.
    headers: { 'Cache-Control': 'public, max-age=3600' },
  })
}
