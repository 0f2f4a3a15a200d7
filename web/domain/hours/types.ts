/** Minutes after midnight in the business's time zone; `closes` is at most 1440. */
export interface Shift {
  opens: number
  closes: number
}

export interface Hours {
  /** An IANA name, such as America/Los_Angeles. */
  timeZone: string
  /** Shown in place of the zone's own name. */
  zoneLabel?: string
  /** Seven days, Monday first. A day with no shifts is closed. */
  week: Shift[][]
  /** Dates (YYYY-MM-DD) that replace their weekday's shifts. */
  specialDays: { date: string; name?: string; shifts: Shift[] }[]
}
