/* eslint-disable import/no-restricted-paths -- until reading hours is a domain rule */
import { Badge, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { Fields } from '@/content/map/fields'
import { toHours } from '@/content/map/hours'
import type * as Stored from '@/content/sanity.types'
import { describeHours, describeSpecialDays } from '@/domain/hours/describe-hours'
import { describeStatus } from '@/domain/hours/describe-status'
import { useNow } from '@/ui/use-now'

/** Shows, as they are typed, the words that the site will make of the hours. */
export function HoursPreview({ typed }: { typed: Stored.Hours | undefined }): ReactNode {
  const now = useNow()
  const hours = toHours(Fields.of(typed ?? null, 'settings', { draft: true }))
  const status = describeStatus(hours, now)
  const lines = [...describeHours(hours), ...describeSpecialDays(hours, now)]

  return (
    <Card as="section" aria-label="Hours preview" tone="primary" border padding={4} radius={3}>
      <Stack gap={3}>
        <Flex align="center" justify="space-between" gap={3} wrap="wrap">
          <Text size={1} weight="semibold">
            Visitors will see
          </Text>
          <Badge tone={status.open ? 'positive' : 'default'}>{status.text}</Badge>
        </Flex>
        {lines.map(({ days, times }, index) => (
          <Text key={index} size={1}>
            {days} {times}
          </Text>
        ))}
      </Stack>
    </Card>
  )
}
