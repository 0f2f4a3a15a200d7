import type { Vapi } from '@vapi-ai/server-sdk'
import { SECTION_IDS } from '@/domain/home-sections'
import {
  DEFAULT_INPUT,
  INPUT_LIMITS,
  type NumberField,
  SERVICE_TYPES,
} from '@/domain/pricing/input'
import type { Tab } from '@/domain/mati/knowledge'
import type { ToolName } from '@/domain/mati/tool-call'

type Parameters = Record<string, Vapi.JsonSchema>

const FIGURES: Record<NumberField, string> = {
  volumePerMonth: 'Calls or chats a month.',
  averageMinutesPerCall: 'Minutes in an average call. Voice only.',
  employeeCount: 'People who handle them today.',
  employeeCostPerMonth: 'Monthly cost of one of those people, in US dollars.',
  peakConcurrentCalls: 'Phone lines: the most calls at the same moment. Voice only.',
  peakConcurrentChats: 'The most chats at the same moment. Chatbot only.',
}

function figureParameters(): Parameters {
  const entries = (Object.keys(FIGURES) as NumberField[]).map((field) => {
    const { min, max } = INPUT_LIMITS[field]
    const description = `${FIGURES[field]} From ${min} to ${max}; ${DEFAULT_INPUT[field]} if left out.`
    return [field, { type: 'number', description }] as const
  })
  return Object.fromEntries(entries)
}

/** With `async` and no server, Vapi passes the call to the page and does not wait for a result. */
function pageTool(
  name: ToolName,
  description: string,
  properties: Parameters = {},
  required = Object.keys(properties),
): Vapi.OpenAiModelToolsItem {
  const parameters = { type: 'object', properties, required } as const
  return { type: 'function', async: true, function: { name, description, parameters } }
}

export function buildTools(tabs: Tab[]): Vapi.OpenAiModelToolsItem[] {
  const showUseCases = pageTool('show_use_cases', 'Opens one tab of use cases on the page.', {
    tab: { type: 'string', enum: tabs.map(({ slug }) => slug) },
  })
  return [
    pageTool('show_section', 'Scrolls the home page to one of its sections.', {
      section: { type: 'string', enum: [...SECTION_IDS] },
    }),
    ...(tabs.length > 0 ? [showUseCases] : []),
    pageTool(
      'calculate_roi',
      'Fills in and runs the ROI calculator. Pass every figure the visitor has given so far. The result follows in a system message.',
      { serviceType: { type: 'string', enum: [...SERVICE_TYPES] }, ...figureParameters() },
      ['serviceType', 'volumePerMonth'],
    ),
    pageTool('open_email_bar', 'Opens the bar where the visitor types their email address.'),
    pageTool('open_booking', 'Opens the page for booking the free consultation.'),
    { type: 'endCall' },
  ]
}
