/** Mati without an account: a script, with the browser's own speech where that works. */
import { MAX_CALL_SECONDS } from '@/domain/mati/limits'
import type { Agent, Line } from '../call/agent'
import { afterEmail } from './contact-details'
import { OPENING_SUGGESTIONS, remember, reply } from './dialogue'
import { createListener } from './listener'
import { createSynthesiser } from './synthesiser'
import type { Memory, Turn } from './turn'

export function startPreviewAgent(line: Line): Agent {
  const { briefing, signal, emit } = line
  let memory: Memory = { figures: {}, settled: [] }
  let muted = false
  let talking = false

  const synthesiser = createSynthesiser(line)
  const setListening = createListener(line, answer)

  // It never listens while it talks, or it would hear and answer itself.
  function listenIfFree(): void {
    setListening(!muted && !talking)
  }

  function take(turn: Turn): void {
    memory = remember(memory, turn)
    emit({ type: 'transcript', speaker: 'mati', text: turn.say, final: true })
    emit({ type: 'suggested', suggestions: turn.suggestions ?? OPENING_SUGGESTIONS })
    if (turn.tool) line.runTool(turn.tool.name, turn.tool.args)

    talking = true
    listenIfFree()
    synthesiser.say(turn.say, () => {
      talking = false
      if (turn.hangUp) emit({ type: 'ended', notice: { kind: 'goodbye' } })
      else listenIfFree()
    })
  }

  function answer(text: string): void {
    take(reply(text, memory, briefing, new Date()))
  }

  const endAtLimit = () => emit({ type: 'ended', notice: { kind: 'time-limit' } })
  const limit = setTimeout(endAtLimit, MAX_CALL_SECONDS * 1000)
  signal.addEventListener('abort', () => clearTimeout(limit))

  emit({ type: 'answered' })
  take({ say: briefing.greeting })

  return {
    sendText: answer,
    emailSubmitted: () => take(afterEmail(memory)),
    setMuted(value) {
      muted = value
      listenIfFree()
    },
  }
}
