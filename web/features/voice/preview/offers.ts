/** The three next steps that the preview proposes, each at most until it is answered. */
import { CALL_MINUTES } from '@/features/booking/slots'
import { continueEstimate } from './estimate'
import type { Memory, Offer, Turn } from './turn'

const OFFERS: [Offer, question: string, acceptance: string][] = [
  ['estimate', 'Shall I estimate your savings?', 'Estimate my savings'],
  ['email', 'Would you like the team to follow up by email?', 'Yes, please'],
  ['booking', `Would you like to book a free ${CALL_MINUTES}-minute consultation?`, 'Book a call'],
]

export function accept(offer: Offer, memory: Memory): Turn {
  if (offer === 'estimate') return continueEstimate({ serviceType: memory.figures.serviceType }, {})
  const settled = [...memory.settled, offer]
  if (offer === 'email') {
    const say = 'Type your address into the email bar and press Submit. The team will write to you.'
    return { say, suggestions: [], tool: { name: 'open_email_bar' }, memory: { settled } }
  }
  const say = `Here is the booking page. Choose a time that suits you for a free ${CALL_MINUTES} minutes.`
  return { say, suggestions: [], tool: { name: 'open_booking' }, memory: { settled } }
}

/** Ends a reply with the next step that the visitor has not yet taken or turned down. */
export function withOffer(turn: Turn, settled: Offer[]): Turn {
  const memory = { ...turn.memory, settled }
  const next = OFFERS.find(([offer]) => !settled.includes(offer))
  if (!next) return { ...turn, say: `${turn.say} What else can I show you?`, memory }
  const [offered, question, acceptance] = next
  return {
    ...turn,
    say: `${turn.say} ${question}`,
    suggestions: [acceptance, 'No, thanks'],
    memory: { ...memory, offered },
  }
}

/** For when the useful next step is a person rather than an estimate. */
export function withReferral(say: string, settled: Offer[]): Turn {
  const turn = withOffer({ say }, [...settled, 'estimate'])
  return { ...turn, memory: { ...turn.memory, settled } }
}
