/** The preview's side of the conversation, as a pure function of what was said and remembered. */
import { CALL_MINUTES } from '@/features/booking/slots'
import { DEFAULT_INPUT } from '@/domain/pricing/input'
import type { Knowledge } from '@/domain/mati/knowledge'
import { mentionsEmail } from '../call/email-words'
import { findAnswer, type Answer } from './answer'
import { contactDetails } from './contact-details'
import { ask, continueEstimate, takeFigures } from './estimate'
import { readCorrection, readSaidFigures, readService } from './figures'
import * as intent from './intents'
import { accept, withOffer, withReferral } from './offers'
import { correctSpelling, findByTitle } from './search/search'
import { isSubject, readTerms } from './search/terms'
import type { Memory, Question, Turn } from './turn'

export const OPENING_SUGGESTIONS = ['What do you offer?', 'What does it cost?', 'Book a call']

const UNKNOWN = 'I don’t know that one. I’m a scripted preview, and only know what is on this site.'
const CONSULTATION = `It is a free ${CALL_MINUTES}-minute call with the team, about what an agent could take on for you and what it would cost.`
const WHICH_FIGURE = 'Which figure is that? Say it with its unit, such as “300 calls a month”.'

export function reply(typed: string, memory: Memory, knowledge: Knowledge, now: Date): Turn {
  const aboutDetails = contactDetails(typed, memory)
  if (aboutDetails) return aboutDetails
  const said = correctSpelling(typed, knowledge)
  const text = intent.tidy(typed)
  if (intent.GOODBYE.test(text)) return { say: 'Thanks for stopping by. Goodbye!', hangUp: true }
  if (memory.lastReply && intent.REPEAT.test(text)) return { say: memory.lastReply, memory }
  if (intent.REFUSAL.test(text)) {
    const declined = mentionsEmail(text) ? 'email' : 'booking'
    return {
      say: 'No problem. What else can I show you?',
      memory: { settled: [...memory.settled, declined] },
    }
  }

  // An editor's own question gets the editor's answer, whatever request it sounds like.
  const isPublished = findByTitle(said, knowledge)?.kind === 'question'
  const request = isPublished
    ? undefined
    : (takeRequest(typed, memory) ?? takeRequest(said, memory))
  const found = request ? undefined : findAnswer(said, knowledge, now)
  const step = request ?? (found?.fact === 'price' ? quote(text, found, memory) : undefined)
  if (step?.tool?.name === 'calculate_roi') return withOffer(step, [...memory.settled, 'estimate'])
  if (step) return step

  const { asked, offered, figures, settled } = memory
  if (!found && mentionsEmail(text) && !intent.isQuestion(said)) return accept('email', memory)
  if (asked && !found && !intent.isQuestion(said)) return ask(asked, figures, missed(asked))

  const { fact, ...answer }: Answer = found ?? { say: UNKNOWN }
  const turn = !found || fact === 'unpriced' ? { ...answer, unanswered: true } : answer
  if (asked) return { ...turn, ...ask(asked, figures, turn.say) }
  if (turn.unanswered) return { ...turn, ...withReferral(turn.say, settled) }
  // An offer that the visitor passed over still stands, and is not pressed on them again.
  return offered ? { ...turn, memory: { offered } } : withOffer(turn, settled)
}

/** What the visitor wants done, or their reply to Mati's own question. */
function takeRequest(said: string, memory: Memory): Turn | undefined {
  const text = intent.tidy(said)
  if (intent.ABOUT_THE_CONSULTATION.test(text)) {
    return withOffer({ say: CONSULTATION }, ['estimate', 'email'])
  }
  const isRequest = !intent.ABOUT_THE_PRODUCT.test(text)
  if (isRequest && intent.BOOKING.test(text)) return accept('booking', memory)
  if (asksSomethingElse(said, memory)) return undefined
  const step = answerToQuestion(text, memory) ?? estimateStep(text, memory)
  return step ?? (isRequest && intent.WANTS_EMAIL.test(text) ? accept('email', memory) : undefined)
}

/** "We get 500 calls a month. Does it speak Spanish?" has figures, but asks for no estimate. */
function asksSomethingElse(said: string, { figures }: Memory): boolean {
  // "What about 20 at once?" changes an estimate if there is one, and else asks about the product.
  const ofEstimates = ['#price', '#upfront', ...(figures.serviceType ? ['#concurrency'] : [])]
  const subjects = readTerms(said).filter(isSubject)
  const isOther = subjects.length > 0 && !subjects.some(({ id }) => ofEstimates.includes(id))
  return isOther && intent.isQuestion(said)
}

function missed(asked: Question): string {
  return `Sorry, I missed that.${asked === 'serviceType' ? '' : ' One number is all I need.'}`
}

/** A question or an offer lapses unless the reply keeps it. */
export function remember(memory: Memory, turn: Turn): Memory {
  const { figures, lastSaid, settled, hasEmail, email } = memory
  const kept = { figures, lastSaid, settled, hasEmail, email: turn.email ?? email }
  return { ...kept, ...turn.memory, lastReply: turn.say }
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
  if (
    asked &&
    intent.UNSURE.test(text) &&
    !intent.ABOUT_THE_PRODUCT.test(text) &&
    !/\d/.test(text)
  ) {
    return continueEstimate(figures, { [asked]: DEFAULT_INPUT[asked] }, 'I’ll use a typical value.')
  }
  if (asked === 'serviceType' && text.split(' ').length <= 6 && !intent.isQuestion(text)) {
    const both = /\bboth\b/.test(text)
    const serviceType = both ? 'voice' : readService(text)
    const lead = both ? 'They are priced apart, so let’s start with calls.' : ''
    if (serviceType) return takeFigures(figures, readSaidFigures(text), serviceType, lead)
  }
  return undefined
}

function estimateStep(text: string, { asked, figures, lastSaid = [] }: Memory): Turn | undefined {
  const serviceType = readService(text)
  // The 2 in "are you SOC 2 certified?" is no reply to "how many people?".
  const isAside = intent.isQuestion(text) && !/^(and )?(what|how) (about|if)\b/.test(text)
  const expected = isAside || asked === 'serviceType' ? undefined : asked

  const corrects = intent.CORRECTION.test(text) && lastSaid.length > 0
  const said = corrects ? readCorrection(text, lastSaid) : readSaidFigures(text, expected)
  if (said === 'ambiguous') return { say: WHICH_FIGURE, suggestions: [], memory: { asked } }

  const wantsEstimate = intent.ESTIMATE.test(text) && !intent.CUSTOMERS_ESTIMATE.test(text)
  // "We have 3 staff" is small talk, unless an estimate has already been started.
  const onTopic =
    asked ??
    figures.serviceType ??
    (wantsEstimate ||
      intent.PRICE.test(text) ||
      said.some(({ field }) => field === 'volumePerMonth'))
  const isBudget =
    !expected &&
    said.length === 1 &&
    said[0]?.field === 'employeeCostPerMonth' &&
    intent.ABOUT_OUR_PRICE.test(text)
  if (onTopic && said.length > 0 && !isBudget) return takeFigures(figures, said, serviceType)
  return wantsEstimate ? continueEstimate({}, { serviceType }, 'Let’s work it out.') : undefined
}

function quote(text: string, startingPrices: Turn, { asked, figures }: Memory): Turn {
  const serviceType = readService(text)
  const sameService =
    figures.serviceType && (serviceType ?? figures.serviceType) === figures.serviceType
  // A question about price, part way through an estimate or after it, is about that estimate.
  if (sameService) return continueEstimate(figures, {}, asked ? startingPrices.say : '')
  return continueEstimate({}, { serviceType }, `${startingPrices.say} Let’s work out yours.`)
}
