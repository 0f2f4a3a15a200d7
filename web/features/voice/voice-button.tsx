'use client'

import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { useStore } from '@/ui/use-store'
import { callStore, dockStore } from './call/store'

/** A second press this soon is half of a double click, not a change of mind. */
const DOUBLE_PRESS_MS = 500

interface Props {
  preview: boolean
  label: string
  /** The button's artwork. */
  children: ReactNode
  notice: ReactNode
  /** Shown in place of the notice when the call's code cannot be fetched. */
  loadFailure: ReactNode
}

async function loadCall(preview: boolean): Promise<typeof import('./call/controller')> {
  const [controller, { CallDock }] = await Promise.all([
    import('./call/controller'),
    import('./panel/call-dock'),
  ])
  dockStore.set(<CallDock preview={preview} />)
  controller.prepareCall(preview)
  return controller
}

export function VoiceButton({ preview, label, children, notice, loadFailure }: Props): ReactNode {
  const state = useStore(callStore)
  const [code, setCode] = useState<'loading' | 'failed'>()
  const dialledAt = useRef(0)
  const phase = code === 'loading' ? 'connecting' : state.phase

  // A failure here is reported if the visitor goes on to press.
  const prepare = () => void loadCall(preview).catch(() => {})

  async function press({ detail, timeStamp }: MouseEvent): Promise<void> {
    const tooSoon = phase === 'connecting' && timeStamp - dialledAt.current < DOUBLE_PRESS_MS
    if (detail > 1 || tooSoon) return
    if (phase === 'ready') {
      dialledAt.current = timeStamp
      setCode('loading')
      // iOS lets a page speak only if its first utterance comes straight from a tap.
      if (preview) window.speechSynthesis?.speak(new SpeechSynthesisUtterance())
    }
    try {
      const { startCall, endCall } = await loadCall(preview)
      if (phase === 'ready') void startCall(preview)
      else endCall()
      setCode(undefined)
    } catch {
      setCode('failed')
    }
  }

  return (
    <div className="voice-demo">
      <button
        type="button"
        id="voice-button"
        className="voice-button"
        data-phase={phase}
        data-speaker={'speaker' in state ? state.speaker : undefined}
        disabled={phase === 'initialising'}
        aria-label={phase === 'active' ? 'Stop call' : undefined}
        aria-describedby="voice-notice"
        onPointerEnter={prepare}
        onFocus={prepare}
        onClick={press}
      >
        {children}
        <span className="voice-label">
          {phase === 'ready' ? label : phase !== 'active' && 'Loading...'}
        </span>
      </button>
      <p id="voice-notice" className="voice-notice">
        {code === 'failed' ? loadFailure : notice}
      </p>
    </div>
  )
}
