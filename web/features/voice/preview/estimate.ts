/** Walks the visitor through the calculator's inputs, one question at a time. */
import { formatMoney } from '@/domain/pricing/format'
import { DEFAULT_INPUT, INPUT_LIMITS, type NumberField } from '@/domain/pricing/input'
import { calculateRoi } from '@/domain/pricing/pricing'
import { summarizeEstimate } from '@/domain/pricing/summary'
import { withinLimits } from '@/domain/mati/tool-call'
import type { Figures } from './figures'
import type { Question, Turn } from './turn'

const QUESTIONS: Record<Question, (unit: string) => [say: string, ...suggestions: string[]]> = {
  serviceType: () => ['Is that for phone calls or for website chat?', 'Phone calls', 'Chat'],
  volumePerMonth: (unit) => [`About how many ${unit} do you get a month?`, '500', '1,500', '3,000'],
  averageMinutesPerCall: () => ['How many minutes does a typical call last?', '2', '5', '10'],
  employeeCount: (unit) => [`How many people handle those ${unit} today?`, 'Just me', '2', '3'],
  employeeCostPerMonth: () => [
    'What does each of them cost a month?',
    '$3,500',
    '$5,000',
    'Not sure',
  ],
}

const SPOKEN_NAMES: Record<NumberField, string> = {
  volumePerMonth: 'monthly volume',
  averageMinutesPerCall: 'call length in minutes',
  employeeCount: 'number of people',
  employeeCostPerMonth: 'monthly cost per person',
  peakConcurrentCalls: 'number of lines',
  peakConcurrentChats: 'number of chats at once',
}

export function startingPrices(): string {
  const from = (serviceType: Figures['serviceType'] = 'voice') => {
    const result = calculateRoi({ ...DEFAULT_INPUT, serviceType, volumePerMonth: 0 })
    return `${formatMoney(result.newMonthlyCost)} a month plus ${formatMoney(result.setupFee)} setup`
  }
  return `A voice agent starts at ${from('voice')}, and a chatbot at ${from('chatbot')}.`
}

export function ask(question: Question, figures: Figures, lead = ''): Turn {
  const unit = figures.serviceType === 'chatbot' ? 'chats' : 'calls'
  const [say, ...suggestions] = QUESTIONS[question](unit)
  return { say: `${lead} ${say}`.trim(), suggestions, memory: { figures, asked: question } }
}

/** Takes in what was just heard, then asks the next question or gives the result. */
export function continueEstimate(known: Figures, heard: Figures, lead = ''): Turn {
  const figures = { ...known, serviceType: heard.serviceType ?? known.serviceType }
  let refusal = ''
  for (const said of Object.keys(SPOKEN_NAMES) as NumberField[]) {
    const value = heard[said]
    if (value === undefined) continue
    const chats = said === 'peakConcurrentCalls' && figures.serviceType === 'chatbot'
    const field = chats ? 'peakConcurrentChats' : said
    figures[field] = withinLimits(field, value)
    if (figures[field] === undefined) refusal = outOfRange(field)
  }

  // Someone who gives most of the figures in one breath wants the answer, not another question.
  const inOneBreath = heard.volumePerMonth !== undefined && heard.employeeCount !== undefined
  const missing = (Object.keys(QUESTIONS) as Question[]).find((question) => {
    if (question === 'averageMinutesPerCall' && figures.serviceType === 'chatbot') return false
    if (question === 'employeeCostPerMonth' && inOneBreath && !refusal) return false
    return figures[question] === undefined
  })
  if (missing) return ask(missing, figures, refusal || lead)
  return giveResult(figures, refusal || lead)
}

function outOfRange(field: NumberField): string {
  const { min, max } = INPUT_LIMITS[field]
  return `The calculator takes a ${SPOKEN_NAMES[field]} from ${min} to ${max.toLocaleString('en-US')}.`
}

function giveResult(figures: Figures, lead: string): Turn {
  const given = Object.entries(figures).filter(([, value]) => value !== undefined)
  const input = { ...DEFAULT_INPUT, ...Object.fromEntries(given) }
  const verb = figures.employeeCostPerMonth === undefined ? 'assumed' : 'used'
  const pay = `I ${verb} ${formatMoney(input.employeeCostPerMonth)} a month per person.`
  return {
    say: `${lead} ${summarizeEstimate({ input, result: calculateRoi(input) })} ${pay}`.trim(),
    tool: { name: 'calculate_roi', args: input },
    memory: { figures: input },
  }
}
