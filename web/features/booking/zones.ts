import { zoneName } from '@/domain/hours/calendar'

export interface ZoneGroup {
  region: string
  zones: { id: string; label: string }[]
}

/** Most visitors are in one of these, and know it by its name rather than by a city. */
const UNITED_STATES: Record<string, string> = {
  'America/New_York': 'Eastern Time',
  'America/Chicago': 'Central Time',
  'America/Denver': 'Mountain Time',
  'America/Phoenix': 'Arizona Time',
  'America/Los_Angeles': 'Pacific Time',
  'America/Anchorage': 'Alaska Time',
  'Pacific/Honolulu': 'Hawaii Time',
}

/** Some browsers still list these cities under their former spellings. */
const RENAMED: Record<string, string> = {
  Calcutta: 'Kolkata',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Rangoon: 'Yangon',
  Saigon: 'Ho Chi Minh',
}

function cityOf(id: string) {
  const city = id.replace(/.*\//, '').replaceAll('_', ' ')
  return RENAMED[city] ?? city
}

/** Such as "Central Time" or "Kolkata time". */
export const labelZone = (id: string): string =>
  UNITED_STATES[id] ?? (/^(?!Etc)\w+\//.test(id) ? `${cityOf(id)} time` : zoneName(id, 'short'))

/** A browser that hides or misreports its zone gets the business's. */
export function usableZone(reported: string | undefined, fallback: string): string {
  try {
    return reported && zoneName(reported) ? reported : fallback
  } catch {
    return fallback
  }
}

/** The United States first, then each region's cities in the order of the alphabet. */
export function groupZones(ids: string[]): ZoneGroup[] {
  const option = (id: string) => ({ id, label: labelZone(id) })
  const regionOf = (id: string) => /^(?!Etc)(\w+)\//.exec(id)?.[1] ?? 'Other'
  const abroad = [...new Set(ids)].filter((id) => !(id in UNITED_STATES))
  return [
    { region: 'United States', zones: Object.keys(UNITED_STATES).map(option) },
    ...[...new Set(abroad.map(regionOf))].sort().map((region) => ({
      region,
      zones: abroad
        .filter((id) => regionOf(id) === region)
        .map(option)
        .sort((a, b) => (a.label < b.label ? -1 : 1)),
    })),
  ]
}
