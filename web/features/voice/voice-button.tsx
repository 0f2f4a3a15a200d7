'use client'

import { useId, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { useStore } from '@/ui/use-store'
import { callStore } from './call/store'
import { type CallCode, importCall } from './voice-dock'

/** A second press this soon is half of a double click, not a change of mind. */
const DOUBLE_PRESS_MS = 500

interface Props {
  preview: boolean
  label: string
  scenarioId?: string
  /** The button's artwork. */
  children: ReactNode
  rolePlayLabel: ReactNode
  notice: ReactNode
  /** Shown in place of the notice when the call's code cannot be fetched. */
  loadFailure: ReactNode
}

export function VoiceButton(props: Props): ReactNode {
  const { preview } = props
  const state = useStore(callStore)
  const [code, setCode] = useState<'loading' | 'failed'>()
  const dialledAt = useRef(0)
  const noticeId = useId()
  const phase = code === 'loading' ? 'connecting' : state.phase

  // A failure here is reported if the visitor goes on to press.
  const prepare = () =>
    void importCall().then(
      (call) => call.prepareCall(preview),
      () => {},
    )
  const withCode = (act: (call: CallCode) => unknown) =>
    void importCall()
      .then(act)
      .then(
        () => setCode(undefined),
        () => setCode('failed'),
      )

  function press({ detail, timeStamp }: MouseEvent): void {
    const tooSoon = phase === 'connecting' && timeStamp - dialledAt.current < DOUBLE_PRESS_MS
    if (detail > 1 || tooSoon) return
    if (phase !== 'ready') return withCode((call) => call.endCall())
    dialledAt.current = timeStamp
    setCode('loading')
    // iOS lets a page speak only if its first utterance comes straight from a tap.
    if (preview) window.speechSynthesis?.speak(new SpeechSynthesisUtterance())
    withCode((call) => call.startCall({ preview }))
  }

  return (
    <div className="voice-demo">
      <button
        type="button"
        className="voice-button"
        data-phase={phase}
        data-speaker={'speaker' in state ? state.speaker : undefined}
        disabled={phase === 'initialising'}
        aria-label={phase === 'active' ? 'Stop call' : undefined}
        aria-describedby={noticeId}
        onPointerEnter={prepare}
        onFocus={prepare}
        onClick={press}
      >
        {props.children}
        <span className="voice-label">
          {phase === 'ready' ? props.label : phase !== 'active' && 'Loading...'}
        </span>
      </button>
      <button
        className="voice-role-play"
        disabled={phase !== 'ready'}
        onClick={() => withCode((call) => call.openSetup(preview, props.scenarioId))}
      >
        {props.rolePlayLabel}
      </button>
      <p id={noticeId} className="voice-notice">
        {code === 'failed' ? props.loadFailure : props.notice}
      </p>
    </div>
  )
}
