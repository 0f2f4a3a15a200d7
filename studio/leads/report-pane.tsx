import { Box, Button, Card, Flex, Spinner, Stack, Text, TextInput } from '@sanity/ui'
import { type ReactNode, useMemo, useState } from 'react'
import { IS_LEAD, type LeadDocument, readLeadDocument } from '@/domain/leads/document'
import { formatValue, lastDays, type Period, type Report, reportOn } from '@/domain/leads/report'
import { InboxWarning } from './inbox-warning'
import { ReportChart } from './report-chart'
import { useLiveQuery } from './use-live-query'

const LEADS = {
  fetch: `*[${IS_LEAD} && receivedAt >= $from] {_id, receivedAt, source, context, booking, stage, value}`,
  listen: `*[${IS_LEAD}]`,
}
const ROWS_SHOWN = 50

const presetsAt = (now: number): [string, Period][] => [
  ...[7, 30, 90, 365].map((days): [string, Period] => [`${days} days`, lastDays(days, now)]),
  ['All time', {}],
]

const cell = (column: number) =>
  ({
    padding: '0.5rem 0.25rem',
    borderBottom: '1px solid var(--card-border-color)',
    textAlign: column === 0 ? 'left' : 'right',
    width: column === 0 ? undefined : '17%',
    overflowWrap: 'anywhere',
  }) as const

function GroupTable({ title, rows }: Report['groups'][number]) {
  const hidden = rows.length - ROWS_SHOWN
  return (
    <Text as="div" size={1}>
      <table aria-label={title} style={{ width: '100%', borderCollapse: 'collapse' }}>
        <thead>
          <tr>
            {[title, 'Leads', 'Won', 'Value'].map((heading, column) => (
              <th key={heading} scope="col" style={cell(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, ROWS_SHOWN).map(({ name, leads, won, value }) => (
            <tr key={name}>
              {[name, leads, won, formatValue(value)].map((text, column) => (
                <td key={column} style={cell(column)}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hidden > 0 && <p>{`And ${hidden} more, which “npm run leads -- report” lists.`}</p>}
    </Text>
  )
}

function Figures({ report, period }: { report: Report; period: Period }) {
  const { totals, spam, days, groups } = report
  const figures = {
    Leads: totals.leads,
    Won: totals.won,
    'Value won': formatValue(totals.value),
    'Spam, not counted': spam,
  }
  return (
    <>
      <Flex role="group" aria-label="Totals" gap={3} wrap="wrap">
        {Object.entries(figures).map(([label, figure]) => (
          <Card key={label} border padding={3} radius={2} style={{ flex: '1 1 8rem' }}>
            <Stack gap={3}>
              <Text size={1} muted>
                {label}
              </Text>
              <Text size={4} weight="semibold">
                {figure}
              </Text>
            </Stack>
          </Card>
        ))}
      </Flex>
      {totals.leads === 0 ? (
        <Text muted>No leads came in this period.</Text>
      ) : (
        <>
          <ReportChart days={days} period={period} />
          {groups.map((group) => (
            <GroupTable key={group.title} {...group} />
          ))}
        </>
      )}
    </>
  )
}

export function ReportPane(): ReactNode {
  const [presets] = useState(() => presetsAt(Date.now()))
  const [period, setPeriod] = useState<Period>(() => lastDays(30, Date.now()))
  const { data, error } = useLiveQuery<LeadDocument[]>(LEADS, { from: period.from ?? '' })
  const report = useMemo(() => data && reportOn(data.map(readLeadDocument), period), [data, period])

  return (
    <Box padding={4} overflow="auto" height="fill" sizing="border">
      <Stack gap={5} style={{ maxWidth: '56rem' }}>
        <InboxWarning />
        <Flex gap={2} wrap="wrap" align="flex-end">
          {(['from', 'to'] as const).map((end) => (
            <Stack as="label" key={end} gap={2}>
              <Text size={1} muted>
                {end === 'from' ? 'From (UTC)' : 'To (UTC)'}
              </Text>
              <TextInput
                type="date"
                fontSize={1}
                padding={2}
                value={period[end] ?? ''}
                onChange={({ currentTarget }) =>
                  setPeriod({ ...period, [end]: currentTarget.value || undefined })
                }
              />
            </Stack>
          ))}
          {presets.map(([label, preset]) => (
            <Button
              key={label}
              text={label}
              fontSize={1}
              padding={2}
              mode={preset.from === period.from && preset.to === period.to ? 'default' : 'ghost'}
              onClick={() => setPeriod(preset)}
            />
          ))}
        </Flex>
        {error && <Text role="alert">{`The leads could not be read: ${error.message}`}</Text>}
        {report ? <Figures report={report} period={period} /> : !error && <Spinner muted />}
      </Stack>
    </Box>
  )
}
