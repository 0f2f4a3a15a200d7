/** The preview's side of the conversation, as a pure function of what was said and remembered. */
import { CALL_MINUTES } from '@/features/booking/slots'
import { DEFAULT_INPUT } from '@/domain/pricing/input'
import type { Knowledge } from '@/domain/mati/knowledge'
import { mentionsEmail } from '../call/email-words'
import { contactDetails } from './contact-details'
import { ask, continueEstimate, startingPrices } from './estimate'
import { readFigures, readService } from './figures'
import * as intent from './intents'
import { accept, withOffer, withReferral } from './offers'
import { search } from './search'
import { smallTalk } from './small-talk'
import type { Memory, Question, Turn } from './turn'
import { TRADES } from './vocabulary'

export const OPENING_SUGGESTIONS = ['What do you offer?', 'What does it cost?', 'Book a call']

const UNKNOWN = 'I don’t know that one. I’m a scripted preview, and only know what is on this site.'
const CONSULTATION = `It is a free ${CALL_MINUTES}-minute call with the team, about what an agent could take on for you and what it would cost.`
const UNPRICED = 'I only have prices for voice agents and chatbots. The team quotes other work.'

export function reply(said: string, memory: Memory, knowledge: Knowledge, now: Date): Turn {
  const text = intent.tidy(said)
  const aboutDetails = contactDetails(said, memory)
  if (aboutDetails) return aboutDetails
  if (intent.GOODBYE.test(text)) return { say: 'Thanks for stopping by. Goodbye!', hangUp: true }
  if (intent.REFUSAL.test(text)) {
    const declined = mentionsEmail(text) ? 'email' : 'booking'
    return {
      say: 'No problem. What else can I show you?',
      memory: { settled: [...memory.settled, declined] },
    }
  }
  if (intent.ABOUT_THE_CONSULTATION.test(text)) {
    return withOffer({ say: CONSULTATION }, ['estimate', 'email'])
  }
  if (intent.BOOKING.test(text) && !intent.ABOUT_THE_PRODUCT.test(text)) {
    return accept('booking', memory)
  }

  const step = answerToQuestion(text, memory) ?? estimateStep(text, memory)
  if (step?.tool?.name === 'calculate_roi') return withOffer(step, [...memory.settled, 'estimate'])
  if (step) return step

  const found = search(text, knowledge)
  const certain = found?.named
    ? found.turn
    : (forTrade(text, knowledge) ?? smallTalk(text, knowledge, now))
  const turn = certain ?? found?.turn
  const wantsEmail = intent.WANTS_EMAIL.test(text) || (!certain && mentionsEmail(text))
  if (wantsEmail) return accept('email', memory)

  const { asked, offered, figures, settled } = memory
  if (asked) return { ...turn, ...ask(asked, figures, turn?.say ?? missed(asked)) }
  if (!turn) return { ...withReferral(UNKNOWN, settled), unanswered: true }
  // An offer that the visitor passed over still stands, and is not pressed on them again.
  return offered ? { ...turn, memory: { offered } } : withOffer(turn, settled)
}

function missed(asked: Question): string {
  return `Sorry, I missed that.${asked === 'serviceType' ? '' : ' One number is all I need.'}`
}

/** A question or an offer lapses unless the reply keeps it. */
export function remember(memory: Memory, turn: Turn): Memory {
  const { figures, settled, hasEmail } = memory
  return { figures, settled, hasEmail, ...turn.memory }
}

function answerToQuestion(text: string, memory: Memory): Turn | undefined {
  const { asked, offered, figures, settled } = memory
  if (intent.NO.test(text)) {
    const declined = asked ? 'estimate' : offered
    return withOffer({ say: 'No problem.' }, declined ? [...settled, declined] : settled)
  }
  if (intent.YES.test(text) && !asked) {
    return offered ? accept(offered, memory) : withOffer({ say: 'Great.' }, settled)
  }
  if (asked && intent.UNSURE.test(text) && !/\d/.test(text)) {
    return continueEstimate(figures, { [asked]: DEFAULT_INPUT[asked] }, 'I’ll use a typical value.')
  }
  if (asked === 'serviceType' && text.split(' ').length <= 6) {
    const both = /\bboth\b/.test(text)
    const serviceType = both ? 'voice' : readService(text)
    const lead = both ? 'They are priced apart, so let’s start with calls.' : ''
    if (serviceType) return continueEstimate(figures, { ...readFigures(text), serviceType }, lead)
  }
  return undefined
}

function estimateStep(text: string, { asked, figures, settled }: Memory): Turn | undefined {
  const heard = readFigures(text, asked === 'serviceType' ? undefined : asked)
  const serviceType = readService(text)
  const [wantsPrice, wantsEstimate] = [intent.PRICE.test(text), intent.ESTIMATE.test(text)]

  // "We have 3 staff" is small talk, unless an estimate is already on the table.
  const onTopic =
    asked || figures.serviceType || heard.volumePerMonth || wantsPrice || wantsEstimate
  if (onTopic && Object.keys(heard).length > 0) {
    return continueEstimate(figures, { ...heard, serviceType })
  }
  if (wantsEstimate) return continueEstimate({}, { serviceType }, 'Let’s work it out.')
  if (!wantsPrice) return undefined
  if (!serviceType && intent.UNPRICED.test(text)) return withReferral(UNPRICED, settled)
  // A question about price, part way through an estimate or after it, is about that estimate.
  if (figures.serviceType && (serviceType ?? figures.serviceType) === figures.serviceType) {
    return continueEstimate(figures, {}, asked ? 'I’ll have your price in a moment.' : '')
  }
  return continueEstimate({}, { serviceType }, `${startingPrices()} Let’s work out yours.`)
}

function forTrade(text: string, knowledge: Knowledge): Turn | undefined {
  const lookFor = TRADES.find(([trade]) => trade.test(text))?.[1]
  const turn = lookFor ? search(lookFor, knowledge)?.turn : undefined
  return turn && { ...turn, say: `For a business like yours, I’d start here. ${turn.say}` }
}
