import { Mic, Square, Store } from 'lucide'
import type { ReactNode } from 'react'
import { readConfig } from '@/config/env'
import { RETENTION_DAYS } from '@/domain/mati/limits'
import type { Wording } from '@/domain/wording'
import { Icon } from '@/ui/icon'
import { FAILURES } from './call/notices'
import { SpeakingBars } from './speaking-bars'
import { VoiceButton } from './voice-button'

const LIVE_NOTICE = `Mati is an AI. The call may be recorded, and is kept for ${RETENTION_DAYS} days, or longer if you leave your details.`
const PREVIEW_NOTICE = `A scripted preview of Mati, our AI agent, using your browser’s speech service. We keep questions it can’t answer for ${RETENTION_DAYS} days, and the chat if you leave your details.`

interface Props {
  wording: Wording
  /** The scenario that "Hear it answer for your business" starts with. */
  scenarioId?: string
}

export function VoiceDemo({ wording, scenarioId }: Props): ReactNode {
  const preview = !readConfig().vapi.publicKey
  const { title } = preview ? FAILURES.start : FAILURES.initialisation
  return (
    <VoiceButton
      preview={preview}
      label={wording.voiceButton}
      scenarioId={scenarioId}
      rolePlay={
        <>
          <Icon of={Store} />
          {wording.rolePlayButton}
        </>
      }
      notice={
        <span>
          {preview ? PREVIEW_NOTICE : LIVE_NOTICE}
          <noscript> The demo needs JavaScript.</noscript>
        </span>
      }
      loadFailure={
        <strong role="alert" className="font-normal text-danger">
          {title}. {FAILURES.network.advice}
        </strong>
      }
    >
      <span className="voice-halo">
        <span className="looping" />
        <span className="looping" />
      </span>
      <span className="voice-orb">
        <Icon of={Mic} className="voice-mic" />
        <Icon of={Square} className="voice-stop" />
      </span>
      <svg viewBox="0 0 24 12" aria-hidden className="voice-arrow looping icon">
        <path d="M23 6H2m5-5L2 6l5 5" />
      </svg>
      <SpeakingBars />
    </VoiceButton>
  )
}
