import { once } from 'node:events'
import { createTransport } from 'nodemailer'
import type { Config } from '@/config/env'
import { type Row, rowsAsText } from '@/domain/leads/context'
import { type Alert, type Destination, SEND_TIMEOUT_MS } from './destination'

/** Nodemailer's own run to ten minutes, for which a hung server would keep its socket. */
const TIMEOUTS = ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout']

const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

const button = (href: string, label: string) =>
  `<a href="${escape(href)}" style="display:inline-block;margin:0 8px 8px 0;padding:12px 18px;border-radius:8px;background:#1d5bf0;color:#fff;font-weight:600;text-decoration:none">${label}</a>`

const paragraph = ({ label = '', text }: Row) =>
  `<p style="margin:14px 0"><span style="color:#5b6478;font-size:13px">${escape(label)}</span><br>${escape(text).replace(/\r?\n/g, '<br>')}</p>`

function toHtml({ subject, rows, link, warning }: Alert): string {
  const buttons = rows.flatMap(({ href }) =>
    href ? button(href, href.startsWith('tel:') ? `Call ${href.slice(4)}` : 'Reply') : [],
  )
  return [
    '<!doctype html><meta name="viewport" content="width=device-width">',
    '<div style="max-width:600px;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere">',
    warning
      ? `<p style="padding:12px;background:#fff3cd;color:#533f03">${escape(warning)}</p>`
      : '',
    `<h1 style="font-size:20px">${escape(subject)}</h1>`,
    ...buttons.reverse(),
    link ? button(link, 'Open the lead') : '',
    ...rows.map(paragraph),
    '</div>',
  ].join('\n')
}

const toText = ({ rows, link, warning }: Alert) =>
  [warning, rowsAsText(rows), link && `Open the lead: ${link}`].filter(Boolean).join('\n\n')

export function emailDestination({ leadEmail }: Config): Destination | undefined {
  if (!leadEmail) return undefined
  const { from, to } = leadEmail
  const url = new URL(leadEmail.smtpUrl)
  for (const name of TIMEOUTS) url.searchParams.set(name, String(SEND_TIMEOUT_MS))
  const transport = createTransport(url.href)

  return {
    description: `email through ${url.hostname}`,
    readByPeople: true,
    async send(alert, signal) {
      signal.throwIfAborted()
      const { name = '', email } = alert.lead
      const sending = transport.sendMail({
        from,
        to,
        // As an object: in a string, a comma in the name would add an address.
        replyTo: { name: name.replace(/\p{Cc}+/gu, ' '), address: email },
        subject: alert.subject,
        text: toText(alert),
        html: toHtml(alert),
      })
      try {
        // Nodemailer takes no signal, and a slow server can pass each of its time-outs in turn.
        await Promise.race([sending, once(signal, 'abort').then(() => signal.throwIfAborted())])
        return undefined
      } catch (error) {
        const { responseCode } = error as { responseCode?: number }
        if (!responseCode) throw error
        // In SMTP, 4xx means "try later" and 5xx means "never".
        return { cause: `SMTP ${responseCode}`, final: responseCode >= 500 }
      }
    },
  }
}
