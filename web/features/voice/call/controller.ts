/** Runs one call at a time: feeds the state machine, and carries out what follows from it. */
import { track } from '@/features/consent/track'
import { onLeadCaptured } from '@/features/leads/captured'
import { openEmailBar } from '@/features/leads/email-bar'
import { voiceLevel } from '../voice-level'
import { runTool } from '../tools/run-tool'
import { MAX_TYPED_LENGTH, type Agent, type AgentEvent } from './agent'
import { claimEmailTrigger } from './email-trigger'
import { addressIn, mentionsEmail } from './email-words'
import { loadAgent } from './load-agent'
import type { Notice } from './notices'
import { transition, type CallEvent } from './state'
import { callStore } from './store'

/** Screens with no room for the open panel and the email bar together. */
const SMALL_SCREEN = '(max-width: 639px), (max-height: 699px)'

interface Session {
  preview: boolean
  hangUp: AbortController
  agent?: Agent
  id?: string
  createdAt?: string
  address?: string
}

let session: Session | undefined

export function dispatch(event: CallEvent): void {
  callStore.set(transition(callStore.get(), event))
}

/** Fetches the agent ahead of the press that is likely to follow. */
export function prepareCall(preview: boolean): void {
  void loadAgent(preview)
}

export async function startCall(preview: boolean): Promise<void> {
  if (session) return
  const current: Session = { preview, hangUp: new AbortController() }
  const { signal } = current.hangUp
  session = current
  dispatch({ type: 'dialled', preview })

  // A page kept for the Back button must not keep the microphone.
  addEventListener('pagehide', () => endCall(), { signal })
  const stopWatchingLeads = onLeadCaptured(({ source }) => {
    current.address = undefined
    if (source === 'call') activeAgent()?.emailSubmitted()
  })
  signal.addEventListener('abort', stopWatchingLeads)

  try {
    const [startAgent, briefing] = await loadAgent(preview)
    if (signal.aborted) return
    current.agent = startAgent({
      briefing,
      signal,
      emit: (event) => !signal.aborted && receive(current, event),
      runTool: (name, args) => runTool(name, args, briefing, { showEmailBar, makeRoom }),
    })
  } catch {
    if (!signal.aborted) endCall({ kind: preview ? 'start' : 'initialisation' })
  }
}

export function endCall(notice?: Notice): void {
  session?.hangUp.abort()
  session = undefined
  voiceLevel.set(0)
  dispatch({ type: 'ended', notice })
}

export function sendText(typed: string): void {
  const text = typed.trim().slice(0, MAX_TYPED_LENGTH)
  const agent = activeAgent()
  if (!session || !agent || !text) return
  dispatch({ type: 'typing' })
  receive(session, { type: 'transcript', speaker: 'visitor', text, final: true })
  // An address that stayed in the captions would never reach the team.
  if (addressIn(text)) showEmailBar()
  agent.sendText(text)
}

export function setMuted(muted: boolean): void {
  activeAgent()?.setMuted(muted)
  dispatch({ type: 'muted', muted })
}

export function resumeAudio(): void {
  session?.agent?.resumeAudio?.()
}

export function showEmailBar(): void {
  if (!session) return
  claimEmailTrigger()
  if (matchMedia(SMALL_SCREEN).matches) makeRoom()
  const { id, createdAt, preview, address } = session
  openEmailBar({ id, createdAt, preview, address })
}

export function makeRoom(): void {
  dispatch({ type: 'folded', by: 'page' })
}

function activeAgent(): Agent | undefined {
  return callStore.get().phase === 'active' ? session?.agent : undefined
}

function receive(current: Session, event: AgentEvent): void {
  switch (event.type) {
    case 'created':
      current.id = event.id
      current.createdAt = event.createdAt
      return
    case 'answered':
      if (callStore.get().phase === 'active') return
      track('call_started', { agent: current.preview ? 'preview' : 'live' })
      return dispatch({ type: 'answered', at: Date.now() })
    case 'level':
      return voiceLevel.set(event.level)
    case 'ended':
      return endCall(event.notice)
    case 'transcript': {
      dispatch(event)
      if (event.final && event.speaker === 'visitor') {
        current.address = addressIn(event.text) ?? current.address
      }
      // The preview reads out page copy that mentions email in passing. To ask, it uses the tool.
      const scripted = current.preview && event.speaker === 'mati'
      if (event.final && !scripted && mentionsEmail(event.text) && claimEmailTrigger()) {
        showEmailBar()
      }
      return
    }
    default:
      return dispatch(event)
  }
}
