/** Every way that a call can end other than by hanging up: what happened, and what to do next. */

import type { CallRefusal } from '@/domain/mati/limits'

const OTHER_WAYS = 'You can still type to a scripted preview of Mati, or book a call with the team.'
const CHECK_CONNECTION = 'Check your connection and try again.'
const OUR_FAULT = 'The fault is on our side. Book a call and we will show you Mati ourselves.'

interface Wording {
  title: string
  advice: string
  /** Calling again would end the same way. */
  final?: boolean
}

const REFUSALS: Record<CallRefusal, Wording> = {
  'turned-off': { title: 'Live calls are turned off for now', advice: OTHER_WAYS, final: true },
  'visitor-limit': {
    title: 'You have reached today’s limit of live calls',
    advice: OTHER_WAYS,
    final: true,
  },
  'day-limit': {
    title: 'The demo has reached today’s limit of live calls',
    advice: OTHER_WAYS,
    final: true,
  },
  unavailable: { title: 'Live calls are unavailable right now', advice: OTHER_WAYS },
  'no-assistant': { title: 'Assistant or Squad must be provided.', advice: OUR_FAULT },
  'bad-key': { title: 'The voice service refused this site’s key', advice: OUR_FAULT },
  'no-credit': { title: 'The demo is out of calling credit', advice: OUR_FAULT },
  busy: { title: 'All lines are busy', advice: 'Wait a minute and try again.' },
}

export const FAILURES = {
  ...REFUSALS,
  'microphone-denied': {
    title: 'The microphone is blocked',
    advice: 'Allow it for this site, from the icon beside the address bar, and try again.',
  },
  'microphone-missing': {
    title: 'No microphone found',
    advice: 'Connect a microphone or a headset and try again.',
  },
  'microphone-busy': {
    title: 'The microphone is not available',
    advice: 'Close any other app that is using it and try again.',
  },
  'insecure-page': {
    title: 'This page is not secure',
    advice: 'Browsers share a microphone only with secure pages. Open this site over https://.',
  },
  'microphone-silent': {
    title: 'Mati could not hear you',
    advice: 'Check that the right microphone is selected and try again.',
  },
  retired: { title: 'Live calls are not working', advice: OUR_FAULT, final: true },
  network: { title: 'The connection was lost', advice: CHECK_CONNECTION },
  'no-answer': { title: 'Mati did not answer in time', advice: CHECK_CONNECTION },
  'sound-blocked': {
    title: 'Your browser held back the sound',
    advice: 'Call again and press “Hear Mati”, or allow sound for this site.',
  },
  initialisation: { title: 'Failed to initialize Vapi', advice: CHECK_CONNECTION },
  start: { title: 'Failed to start call', advice: 'Try again, or reload the page first.' },
  unknown: { title: 'An error occurred', advice: 'The call has ended. Please try again.' },
}

const ENDINGS = {
  goodbye: { title: 'Mati ended the call', advice: 'Thanks for trying the demo.' },
  closed: { title: 'The call has ended', advice: 'Thanks for trying the demo.' },
  forwarded: { title: 'Mati transferred the call', advice: 'Thanks for trying the demo.' },
  silence: {
    title: 'The call ended after a silence',
    advice: 'If you were talking, check that the right microphone is selected.',
  },
  'time-limit': {
    title: 'The call reached its time limit',
    advice: 'Call again, or book a free consultation with the team.',
  },
}

export interface Notice {
  kind: keyof typeof FAILURES | keyof typeof ENDINGS
  /** The vendor's own words, where ours do not name the cause. */
  detail?: string
}

export function describeNotice({ kind }: Notice): Wording & { failed: boolean } {
  return { ...{ ...FAILURES, ...ENDINGS }[kind], failed: kind in FAILURES }
}
