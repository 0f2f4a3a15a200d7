import { Card, Text } from '@sanity/ui'
import { type ReactNode, useEffect, useState } from 'react'
import { useClient } from 'sanity'
import { inboxWarning } from '@/domain/leads/limits'
import { API_VERSION } from '@/domain/model'

/** Nothing until the inbox is nearly full. The limit is a setting of the site, so the site is asked. */
export function InboxWarning(): ReactNode {
  const client = useClient({ apiVersion: API_VERSION })
  const [warning, setWarning] = useState<ReturnType<typeof inboxWarning>>()

  useEffect(() => {
    Promise.all([
      client.fetch<number>('count(*[_type == "lead"])'),
      fetch('/api/leads/limits').then((reply) => reply.json() as Promise<{ inbox: number }>),
    ]).then(([total, { inbox }]) => setWarning(inboxWarning(total, inbox)), console.warn)
  }, [client])

  return (
    warning && (
      <Card role="alert" tone="caution" border padding={3} radius={2}>
        <Text size={1}>{`${warning.problem} ${warning.fix}`}</Text>
      </Card>
    )
  )
}
