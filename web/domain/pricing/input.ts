export const SERVICE_TYPES = ['voice', 'chatbot'] as const
export type ServiceType = (typeof SERVICE_TYPES)[number]

export const parseServiceType = (text: string): ServiceType | undefined =>
  SERVICE_TYPES.find((type) => type === text)

export interface RoiInput {
  serviceType: ServiceType
  employeeCostPerMonth: number
  employeeCount: number
  /** Calls for voice, interactions for a chatbot. */
  volumePerMonth: number
  averageMinutesPerCall: number
  peakConcurrentCalls: number
  peakConcurrentChats: number
}

export type NumberField = Exclude<keyof RoiInput, 'serviceType'>

export interface Limits {
  min: number
  max: number
  /** A count of lines or chats: a whole number that is raised to `min` rather than refused. */
  peak?: boolean
}

export const MINIMUM_LINES = 10
export const INCLUDED_CHATS = 40

export const INPUT_LIMITS: Record<NumberField, Limits> = {
  employeeCostPerMonth: { min: 0, max: 100_000 },
  employeeCount: { min: 1, max: 10_000 },
  volumePerMonth: { min: 0, max: 10_000_000 },
  averageMinutesPerCall: { min: 0, max: 240 },
  peakConcurrentCalls: { min: MINIMUM_LINES, max: 10_000, peak: true },
  peakConcurrentChats: { min: INCLUDED_CHATS, max: 100_000, peak: true },
}

export const NUMBER_FIELDS = Object.keys(INPUT_LIMITS) as NumberField[]

export const DEFAULT_INPUT: RoiInput = {
  serviceType: 'voice',
  employeeCostPerMonth: 5000,
  employeeCount: 1,
  volumePerMonth: 500,
  averageMinutesPerCall: 5,
  peakConcurrentCalls: MINIMUM_LINES,
  peakConcurrentChats: INCLUDED_CHATS,
}

/** What keeps a starting number from being used, or nothing when the calculator takes it. */
export function limitProblem(name: NumberField, value: unknown): string | undefined {
  const { min, max, peak } = INPUT_LIMITS[name]
  const fits = typeof value === 'number' && value >= min && value <= max
  if (fits && (!peak || Number.isInteger(value))) return undefined
  return `must be a ${peak ? 'whole ' : ''}number from ${min} to ${max.toLocaleString('en-US')}`
}
