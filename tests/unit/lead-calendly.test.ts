import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guardErrorLog, startInbox, startInstance, startMail } from '../support/lead-fixtures'

guardErrorLog()

const uri = (id?: string) =>
  id && `https://api.calendly.com/scheduled_events/e-${id}/invitees/${id}`
const START = {
  a: '2027-02-01T16:00:00.000Z',
  b: '2027-02-02T16:00:00.000Z',
  c: '2027-02-03T16:00:00.000Z',
}

type Id = keyof typeof START

const event = (kind: 'created' | 'canceled', id: Id, links: { from?: Id; to?: Id } = {}) => ({
  event: `invitee.${kind}`,
  payload: {
    uri: uri(id),
    email: 'ada@example.com',
    name: 'Ada Park',
    timezone: 'America/Chicago',
    rescheduled: Boolean(links.to),
    old_invitee: uri(links.from) ?? null,
    new_invitee: uri(links.to) ?? null,
    questions_and_answers: [{ question: 'Phone number', answer: '+1 214-555-0142' }],
    tracking: { utm_campaign: 'spring', utm_term: null, salesforce_uuid: 'gclid:Click-1' },
    scheduled_event: { start_time: START[id].replace('.000', '.000000') },
  },
})

const MOVED = [
  event('created', 'a'),
  event('canceled', 'a', { to: 'b' }),
  event('created', 'b', { from: 'a' }),
]
const MOVED_TWICE = [
  ...MOVED,
  event('canceled', 'b', { from: 'a', to: 'c' }),
  event('created', 'c', { from: 'b' }),
]

test('a booking is a lead with its time and campaign, and each change is announced once', async () => {
  const [{ inbox, editor }, mail] = [await startInbox(), await startMail()]
  const site = startInstance({ inbox, settings: mail.settings })
  for (const each of [...MOVED, event('canceled', 'b', { from: 'a' })].flatMap((one) => [
    one,
    one,
  ])) {
    expect((await site.postBooking(each)).status).toBe(200)
    await site.settled()
    await editor.patch({ query: '*[_type == "lead"]' }).setIfMissing({ notes: 'Rang' }).commit()
  }

  expect(await inbox.list()).toMatchObject([
    {
      notes: 'Rang',
      lead: {
        source: 'booking',
        name: 'Ada Park',
        phone: '+1 214-555-0142',
        context: { campaign: { utm_campaign: 'spring', gclid: 'Click-1' } },
      },
    },
  ])
  expect(
    mail.mails.map(({ text }) => /^(Booked|Canceled).*2027 at 10:00/m.exec(text)?.[0]),
  ).toEqual([
    'Booked for: Monday, February 1, 2027 at 10:00',
    'Booked for: Tuesday, February 2, 2027 at 10:00',
    'Canceled, was: Tuesday, February 2, 2027 at 10:00',
  ])
})

test.each([
  ['canceled', [event('created', 'a'), event('canceled', 'a')], 'canceled', START.a],
  ['moved', MOVED, 'booked', START.b],
  ['moved twice', MOVED_TWICE, 'booked', START.c],
  [
    'moved twice and canceled',
    [...MOVED_TWICE, event('canceled', 'c', { from: 'b' })],
    'canceled',
    START.c,
  ],
])('a booking that is %s ends as one record, in any order', async (_, events, status, start) => {
  const { inbox } = await startInbox()
  const twice = [...events, ...events]
  const orders = fc.shuffledSubarray(twice, { minLength: twice.length })
  const endsAsOne = fc.asyncProperty(orders, fc.boolean(), async (order, together) => {
    await inbox.remove((await inbox.list()).map(({ lead }) => lead.id))
    const site = startInstance({ inbox })
    if (together) await Promise.all(order.map((each) => site.postBooking(each)))
    else for (const each of order) await site.postBooking(each)
    await site.settled()
    expect((await inbox.list()).map(({ lead }) => lead.booking)).toEqual([
      { status, start, timeZone: 'America/Chicago' },
    ])
  })
  await fc.assert(endsAsOne, { seed: 12, numRuns: 2 * events.length })
})

test('two records that prove to be one booking keep what sales wrote on the later one', async () => {
  const { inbox, editor } = await startInbox()
  const site = startInstance({ inbox })
  await site.postBooking(event('created', 'a'))
  await site.postBooking(event('created', 'c', { from: 'b' }))
  await site.settled()
  const [later] = await inbox.list()
  const worked = { stage: 'won', notes: 'Signed', value: 4200 }
  await editor.patch(`leads.${later.lead.id}`).set(worked).commit()

  await site.postBooking(event('created', 'b', { from: 'a' }))
  await site.settled()
  expect(await inbox.list()).toMatchObject([{ ...worked, lead: { booking: { start: START.c } } }])
})

test('only a fresh signature of this very body is taken', async () => {
  const { inbox } = await startInbox()
  const site = startInstance({ inbox })
  const booked = event('created', 'a')
  for (const [headers, reason] of [
    [{}, 'missing or malformed'],
    [site.signedByCalendly(booked, 'another secret'), 'does not match'],
    [site.signedByCalendly(event('created', 'b')), 'does not match'],
    [site.signedByCalendly(booked, undefined, site.clock.now() - 301_000), 'more than 5 minutes'],
    [site.signedByCalendly(booked, undefined, site.clock.now() + 301_000), 'more than 5 minutes'],
  ] as const) {
    const answer = await site.postBooking(booked, headers)
    expect(answer).toMatchObject({ status: 401, error: expect.stringContaining(reason) })
  }
  const withNoSecret = startInstance({ inbox, settings: { CALENDLY_WEBHOOK_SECRET: '' } })
  expect((await withNoSecret.postBooking(booked, site.signedByCalendly(booked, ''))).status).toBe(
    401,
  )

  expect((await site.postBooking({ event: 'routing_form_submission.created' })).status).toBe(200)
  expect((await site.postBooking({ event: 'invitee.created', payload: {} })).status).toBe(400)
  expect(await inbox.list()).toEqual([])
})
