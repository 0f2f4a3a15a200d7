/** The scripted side of "Hear it answer for your business": Mati takes a message, and shows it. */
import {
  END_ROLE_PLAY,
  type OwnerNote,
  type RolePlay,
  rolePlayGreeting,
  type ScenarioQuestion,
} from '@/domain/mati/scenario'
import { GOODBYE, tidy } from './intents'
import type { Turn } from './turn'

/** What the receptionist has taken down so far. */
export interface Message {
  request?: string
  /** By the position of their questions. */
  answers: Record<number, string>
  /** What the customer asked along the way, which only the business can answer. */
  asides: string[]
  urgent: boolean
  askedTwice?: boolean
}

/** There is no `message` once the role-play is over. */
export interface ReceptionTurn extends Turn {
  message?: Message
}

const HELLO = /^(hi|hello|hey|howdy|good \w+|yes|yeah|ok|okay)( there| mati)?$/
const STOP = /^(stop|never ?mind|(stop|end|quit|exit) (the |this )?(role[- ]?play|demo))$/
const DECLINES = /^(no thanks|skip|pass|(i'd )?rather not( say)?|i don't (know|want to say))$/
const ASIDE =
  /^((and|but|also|wait|first|sorry) )*(how (?!about)|what(?! about)|where|when (do|are|can|will)|who|why|do you|does|are you|is there)/
const PRICE_OR_HOURS = /\b(how much|price|cost|quote|what time|hours|open|insurance)\b/
const GIVES_NAME =
  /\b(?:[Mm]y name(?: is|['’]s) (\p{L}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]+)?)|(?:[Tt]his is|I['’]m|I am) (\p{Lu}\p{Ll}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]+)?))/u
const PHONE = /\+?\(?\d(?:[ ().-]{0,2}\d){6,14}/
const WORD_ENDING = /^(e?[sdn]|ing|ion|ly|ful|y)?(?!\p{L})/u
const NEGATION = /\b(no|not|never|nothing|without|\w+n't)( \S+){0,2} $/

const asksForName = ({ label }: ScenarioQuestion) =>
  /^(full |caller |customer |patient )?name$/i.test(label)
const asksForPhone = ({ label }: ScenarioQuestion) =>
  /phone|mobile|^(call-?back )?number$/i.test(label)

export function openReception(rolePlay: RolePlay): ReceptionTurn {
  const message = { answers: {}, asides: [], urgent: false }
  return { say: rolePlayGreeting(rolePlay), suggestions: rolePlay.scenario.requests, message }
}

export function receive(said: string, before: Message, rolePlay: RolePlay): ReceptionTurn {
  const { questions, requests, urgentWords, urgentReply } = rolePlay.scenario
  const text = tidy(said)
  if (said === END_ROLE_PLAY || STOP.test(text) || GOODBYE.test(text))
    return close(before, rolePlay)
  if (!before.request && HELLO.test(text)) {
    return {
      say: 'Hello! What are you calling about today?',
      suggestions: requests,
      message: before,
    }
  }

  const [lead, taken] = takeDown(said, before, questions)
  const urgent = before.urgent || isUrgent(text, urgentWords)
  const message = { ...taken, urgent }
  const opening = urgent && !before.urgent ? urgentReply : lead
  const next = questions.find((_question, index) => !(index in message.answers))
  if (!next) return close(message, rolePlay, opening)
  const suggestions = next.example ? [next.example] : []
  return { say: `${opening} ${next.question}`, suggestions, message }
}

/** Gives Mati's acknowledgement, and the message with what was said added to it. */
function takeDown(said: string, before: Message, questions: ScenarioQuestion[]): [string, Message] {
  const text = tidy(said)
  const volunteered = volunteeredAnswers(said, questions, before)
  const answers = { ...before.answers, ...volunteered }
  const message = { ...before, answers, askedTwice: false }
  if (!before.request) {
    const lead = PRICE_OR_HOURS.test(text)
      ? 'I’ll have the team get back to you on that.'
      : 'I can help with that.'
    return [lead, { ...message, request: said }]
  }

  const index = questions.findIndex((_question, at) => !(at in before.answers))
  const asked = questions[index]
  const answered = (value: string) => ({ ...message, answers: { ...answers, [index]: value } })
  if (!asked || Object.keys(volunteered).length > 0) return ['Thank you.', message]
  if (DECLINES.test(text)) return ['No problem.', answered('Not given')]
  if (ASIDE.test(text) && said !== asked.example) {
    return [
      'I’ll add that question for the team.',
      { ...message, asides: [...before.asides, said] },
    ]
  }
  if (asksForPhone(asked) && !before.askedTwice) {
    return ['Sorry, I didn’t catch a full number.', { ...message, askedTwice: true }]
  }
  const value = asksForName(asked)
    ? said.replace(/^((sure|yes|yeah|it['’]?s|i['’]?m|this is),? )+|[.!]+$/gi, '')
    : said
  return [index % 2 === 0 ? 'Thank you.' : 'Got it.', answered(value)]
}

/** A name or a number counts wherever it is said, and a later one corrects the first. */
function volunteeredAnswers(
  said: string,
  questions: ScenarioQuestion[],
  { answers }: Message,
): Message['answers'] {
  const [, stated, implied] = GIVES_NAME.exec(said) ?? []
  const phone = PHONE.exec(said)?.[0]
  const found = questions.flatMap((question, index) => {
    const isOpen = !(index in answers)
    if (asksForName(question)) return [[index, stated ?? (isOpen ? implied : undefined)] as const]
    // Other answers hold long numbers too, such as a date or a policy number.
    const corrects = /\b(actually|sorry|no|phone|cell|my number)\b/i.test(said)
    return asksForPhone(question) && (isOpen || corrects) ? [[index, phone] as const] : []
  })
  return Object.fromEntries(found.flatMap(([index, value]) => (value ? [[index, value]] : [])))
}

/** "Leak" matches "leaking" but not "bleak" or "leakproof", and "it's not urgent" is not urgent. */
function isUrgent(text: string, urgentWords: string[]): boolean {
  const spaced = ` ${text}`
  return urgentWords.some((word) => {
    const [before = '', ...rests] = spaced.split(` ${tidy(word)}`)
    return rests.some((rest) => WORD_ENDING.test(rest)) && !NEGATION.test(`${before} `)
  })
}

function close(message: Message, { scenario }: RolePlay, lead = ''): ReceptionTurn {
  const note: OwnerNote = {
    request: message.request ?? 'The caller did not say.',
    details: [
      ...scenario.questions.flatMap(({ label }, index) => {
        const value = message.answers[index]
        return value ? { label, value } : []
      }),
      ...message.asides.map((value) => ({ label: 'Also asked', value })),
    ],
    urgent: message.urgent,
  }
  const stepOut =
    'Now I’m out of the role. Here is the note that you would get as the owner. This was scripted, and nothing was booked. Shall I estimate your savings? You can also book a call with the team.'
  return {
    say: [lead, message.request && scenario.closing, stepOut].filter(Boolean).join(' '),
    suggestions: [],
    tool: { name: 'show_owner_note', args: note },
    memory: { offered: 'estimate', figures: { serviceType: 'voice' } },
  }
}
