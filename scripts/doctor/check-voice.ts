import type { Config } from '@/config/env'
import { blocker, type Finding, found } from './finding'

export function checkVoice({ vapi }: Config): Finding[] {
  if (!vapi.publicKey) {
    return [
      blocker(
        'There is no Vapi key, so visitors get the scripted preview in place of Mati.',
        'Set VAPI_PUBLIC_KEY, then run "npm run assistant" and set VAPI_ASSISTANT_ID.',
      ),
    ]
  }
  return found(
    !vapi.assistantId &&
      !vapi.squadId &&
      blocker(
        'Every call would fail, because there is no assistant to answer it.',
        'Run "npm run assistant" and set VAPI_ASSISTANT_ID, or set VAPI_SQUAD_ID.',
      ),
    vapi.publicKey === vapi.privateKey &&
      blocker(
        'VAPI_PUBLIC_KEY, which every visitor receives, is the same as VAPI_PRIVATE_KEY.',
        'Use the public key there. If the private one was ever deployed, replace it at Vapi.',
      ),
  )
}
