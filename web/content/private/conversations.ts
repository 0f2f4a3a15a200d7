import { createHash } from 'node:crypto'
import type { SanityConfig } from '@/config/env'
import { type Conversation, isCallId, MAX_TRANSCRIPT_LENGTH } from '@/domain/mati/conversation'
import {
  MAX_QUESTION_LENGTH,
  QUESTION_ID_PREFIX,
  QUESTION_TYPE,
  questionKey,
  QUESTIONS_FILTER,
} from '@/domain/mati/unanswered'
import { createSanityClient } from '../client'

/** Sanity shows an id with a dot in it to nobody without a token, even in a public dataset. */
const ID_PREFIX = 'conversations.'
const CONVERSATIONS = `_type == "conversation" && _id in path("${ID_PREFIX}*")`
const SPOKEN_FIELDS = ['transcript', 'summary']

/**
 * Anyone can post a question. With a full inbox of leads and their conversations, this many leaves
 * 1,000 of a free Sanity project's 10,000 documents for content and for calls that have no lead.
 */
export const MAX_STORED_QUESTIONS = 1000

/** A text that is no call id names no conversation: it reads as missing, and is not saved. */
export interface ConversationStore {
  get: (callId: string) => Promise<Conversation | undefined>
  /** Creates it or adds to it. A field that is left out keeps its value. */
  save: (conversation: Omit<Conversation, 'receivedAt'>, now?: Date) => Promise<void>
  /** A question counts once for each call, however often it is saved. */
  saveQuestions: (callId: string, questions: string[], now?: Date) => Promise<void>
  /** Removes what was said, and the call's questions. The record of the call stays. */
  removeWords: (callId: string) => Promise<void>
  remove: (callId: string) => Promise<void>
  /** The call ids of conversations from before `date` that no lead refers to, oldest first. */
  withoutLeadBefore: (date: Date) => Promise<string[]>
  removeQuestionsBefore: (date: Date) => Promise<void>
}

/** The conversations in the configured dataset. There are none without a write token. */
export function openConversations(sanity: SanityConfig): ConversationStore | undefined {
  if (!sanity.writeToken) return undefined
  const client = createSanityClient(sanity, sanity.writeToken)

  async function removeWhere(filter: string, params: Record<string, string>): Promise<void> {
    const ids = await client.fetch<string[]>(`*[${filter}]._id`, params)
    if (ids.length > 0) await client.mutate(ids.map((id) => ({ delete: { id } })))
  }
  const removeQuestions = (callId: string) =>
    removeWhere(`${QUESTIONS_FILTER} && callId == $callId`, { callId })

  async function get(callId: string): Promise<Conversation | undefined> {
    const stored = isCallId(callId) && (await client.getDocument<Conversation>(ID_PREFIX + callId))
    if (!stored) return undefined
    const { receivedAt, transcript, summary, durationSeconds, cost, endedReason } = stored
    return { callId, receivedAt, transcript, summary, durationSeconds, cost, endedReason }
  }

  return {
    get,

    async save({ callId, transcript, ...rest }, now = new Date()) {
      if (!isCallId(callId)) return
      const _id = ID_PREFIX + callId
      const kept = transcript?.slice(0, MAX_TRANSCRIPT_LENGTH).toWellFormed()
      await client
        .transaction()
        .createIfNotExists({ _id, _type: 'conversation', callId, receivedAt: now.toISOString() })
        .patch(_id, { set: { callId, transcript: kept, ...rest } })
        .commit()
    },

    async saveQuestions(callId, questions, now = new Date()) {
      const asked = questions
        .map((text) => text.trim().slice(0, MAX_QUESTION_LENGTH).toWellFormed())
        .filter(questionKey)
      if (!isCallId(callId) || asked.length === 0) return
      const stored = await client.fetch<number>(`count(*[${QUESTIONS_FILTER}])`)
      if (stored + asked.length > MAX_STORED_QUESTIONS) return

      const transaction = client.transaction()
      for (const question of asked) {
        const hash = createHash('sha256').update(`${callId} ${questionKey(question)}`)
        transaction.createIfNotExists({
          _id: QUESTION_ID_PREFIX + hash.digest('hex').slice(0, 32),
          _type: QUESTION_TYPE,
          callId,
          question,
          receivedAt: now.toISOString(),
        })
      }
      await transaction.commit()
    },

    async removeWords(callId) {
      await removeQuestions(callId)
      if (!(await get(callId))) return
      await client.mutate([{ patch: { id: ID_PREFIX + callId, unset: SPOKEN_FIELDS } }])
    },

    async remove(callId) {
      await removeQuestions(callId)
      if (isCallId(callId)) await client.delete(ID_PREFIX + callId)
    },

    async withoutLeadBefore(date) {
      const { old, ofLeads } = await client.fetch<Record<'old' | 'ofLeads', string[]>>(
        `{
          "old": *[${CONVERSATIONS} && receivedAt < $date] | order(receivedAt)._id,
          "ofLeads": *[_type == "lead" && defined(callId)].callId
        }`,
        { date: date.toISOString() },
      )
      const kept = new Set(ofLeads)
      return old.map((id) => id.slice(ID_PREFIX.length)).filter((callId) => !kept.has(callId))
    },

    removeQuestionsBefore: (date) =>
      removeWhere(`${QUESTIONS_FILTER} && receivedAt < $date`, { date: date.toISOString() }),
  }
}
