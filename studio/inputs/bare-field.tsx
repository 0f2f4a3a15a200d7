import { Card, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { FieldProps } from 'sanity'

/** A field without its heading. Studio keeps errors in the heading, so they are spelled out here. */
export function bareField(field: Pick<FieldProps, 'children' | 'validation'>): ReactNode {
  return (
    <Stack gap={2} style={{ alignSelf: 'start' }}>
      {field.children}
      {field.validation.map(({ message }) => (
        <Card key={message} role="alert" tone="critical" padding={3} radius={2}>
          <Text size={1}>{message}</Text>
        </Card>
      ))}
    </Stack>
  )
}
