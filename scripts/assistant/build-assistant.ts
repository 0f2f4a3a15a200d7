import type { Vapi } from '@vapi-ai/server-sdk'
import type { ContentReader } from '@/domain/content'
import { readKnowledge } from '@/domain/mati/knowledge'
import { MAX_CALL_SECONDS } from '@/domain/mati/limits'
import { asPlainText, buildPrompt } from './prompt'
import { buildTools } from './tools'

/** Marks the assistant as this command's, so that a later run finds it whatever it is renamed to. */
export const MANAGED_BY = 'mati-site'

/** Voice and transcriber are left out, so that a choice made in Vapi's dashboard survives. */
export async function buildAssistant(content: ContentReader): Promise<Vapi.CreateAssistantDto> {
  const [knowledge, { instructions }] = await Promise.all([readKnowledge(content), content.mati()])
  return {
    name: 'Mati',
    metadata: { managedBy: MANAGED_BY },
    firstMessage: asPlainText(knowledge.greeting),
    maxDurationSeconds: MAX_CALL_SECONDS,
    clientMessages: ['transcript', 'speech-update', 'status-update', 'tool-calls'],
    model: {
      provider: 'openai',
      model: 'gpt-4.1',
      messages: [{ role: 'system', content: buildPrompt(instructions, knowledge) }],
      tools: buildTools(knowledge.tabs),
    },
  }
}
