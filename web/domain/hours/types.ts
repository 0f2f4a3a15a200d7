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
  /** The days of `week` whose typed hours cannot be read. They have no shifts. */
  unclear?: number[]
  specialDays: SpecialDay[]
}

/** Dates (YYYY-MM-DD) whose shifts replace those of their weekdays. */
export interface SpecialDay {
  date: string
  /** The last day, when there are several. */
  endDate?: string
  name?: string
  shifts: Shift[]
  unclear?: boolean
}
