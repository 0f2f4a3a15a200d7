import type { Config } from '@/config/env'
import { describeFault } from '../fault'
import { type Alert, type Destination, type Failure, SEND_TIMEOUT_MS } from './destination'
import { emailDestination } from './email'
import { slackDestination } from './slack'
import { webhookDestination } from './webhook'

/**
 * Everywhere that a lead can be sent. Each row gives nothing when its settings are absent. The key
 * names its state on the lead, so a new destination is a file and a row here.
 */
export const DESTINATIONS: Record<string, (config: Config) => Destination | undefined> = {
  webhook: webhookDestination,
  email: emailDestination,
  slack: slackDestination,
}

export type Destinations = Record<string, Destination>

export function openDestinations(config: Config): Destinations {
  const opened = Object.entries(DESTINATIONS).map(([name, open]) => [name, open(config)])
  return Object.fromEntries(opened.filter(([, destination]) => destination)) as Destinations
}

/** One attempt. Resolves to nothing on success, and never throws. */
export function sendTo(
  destination: Destination,
  alert: Alert,
  signal = AbortSignal.timeout(SEND_TIMEOUT_MS),
): Promise<Failure | undefined> {
  return destination.send(alert, signal).catch((error) => ({ cause: describeFault(error) }))
}
