import { ImageResponse } from 'next/og'
import type { ReactElement } from 'react'
import { DEFAULT_ACCENT, GROUND, lighten } from '@/domain/accent'
import type { Headline, Settings } from '@/domain/content'
import { SHARE_IMAGE_SIZE } from '@/domain/routes'
import { LogoMark } from '@/ui/logo-mark'
import { STRANDS_PATH } from '@/ui/strands'
import { shareText } from './share-text'

/** The share image's layout. Its renderer knows flexbox and inline styles only. */
async function shareCard(settings: Settings, headline: Headline): Promise<ReactElement> {
  const { companyName, accent = DEFAULT_ACCENT, logo } = settings
  const { firstWord, text, lead } = headline
  const fontSize = text.length <= 24 ? 92 : text.length <= 60 ? 72 : 56
  const title = { fontSize, lineHeight: 1.05, letterSpacing: -fontSize / 24 }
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
      <div style={{ display: 'flex', alignItems: 'center', gap: 18 }}>
        {!logo && <LogoMark size={56} colour={accent} />}
        {await shareText(companyName, { fontSize: 38, lineHeight: 1.3, lineClamp: 1 })}
      </div>
      {await shareText(firstWord, {
        ...title,
        marginTop: 36,
        lineClamp: 1,
        color: lighten(accent, 0.6),
      })}
      {await shareText(text, { ...title, lineClamp: 3 })}
      {await shareText(lead, {
        marginTop: 24,
        maxWidth: 940,
        fontSize: 30,
        lineHeight: 1.3,
        lineClamp: 2,
        color: '#c5d0e8',
      })}
    </div>
  )
}

export async function drawShareCard(settings: Settings, headline: Headline): Promise<Response> {
  return new ImageResponse(await shareCard(settings, headline), {
    ...SHARE_IMAGE_SIZE,
    // The default is "immutable", but this image follows the headline.
    headers: { 'Cache-Control': 'public, max-age=3600' },
  })
}
