import { parseEmail } from '@/domain/parse/email'
import { parseWebAddress } from '@/domain/parse/link'
import { parsePhone } from '@/domain/parse/phone'
import type * as Stored from '../sanity.types'
import type { Settings } from '@/domain/content'
import { WORDING, WORDING_NAMES, type Wording } from '@/domain/wording'
import type { Fields } from './fields'
import { toHours } from './hours'
import { toPicture } from './picture'

function toWording(typed: Fields<Partial<Wording>>): Wording {
  const entries = WORDING_NAMES.map((name) => [name, typed.text(name) ?? WORDING[name].text])
  return Object.fromEntries(entries) as Wording
}

export function toSettings(settings: Fields<Stored.Settings>): Settings {
  const companyName = settings.requiredText('companyName')
  const email = settings.required('email', parseEmail, '…')
  const location = settings.object('location')
  return {
    companyName,
    legalName: settings.text('legalName') ?? companyName,
    tagline: settings.text('tagline'),
    email,
    notificationsEmail: settings.parsed('notificationsEmail', parseEmail) ?? email,
    phone: settings.required('phone', parsePhone, { display: '…', e164: '', href: '' }),
    location: {
      city: location.requiredText('city'),
      region: location.requiredText('region'),
      country: location.requiredText('country'),
    },
    hours: toHours(settings.object('hours')),
    bookingUrl: settings.parsed('bookingUrl', parseWebAddress),
    bookingLabel: settings.requiredText('bookingLabel'),
    wording: toWording(settings.object('wording')),
    logo: toPicture(settings.object('logo'), 'brand'),
    shareImage: toPicture(settings.object('shareImage'), 'brand'),
  }
}
