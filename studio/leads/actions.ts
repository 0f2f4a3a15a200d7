/**
 * Studio has none of the site's secrets. So an action writes a request on the lead, which only an
 * editor can do, and tells the site to look. If the site is not reached, its next sweep does it.
 */
import { EnvelopeIcon, TrashIcon } from '@sanity/icons'
import { useToast } from '@sanity/ui'
import { useState } from 'react'
import { type DocumentActionDescription, type DocumentActionProps, useClient } from 'sanity'
import { LEAD_ID_PREFIX } from '@/domain/leads/document'
import type { RequestResult, StudioRequest } from '@/domain/leads/types'
import { API_VERSION } from '@/domain/model'

type Toast = Parameters<ReturnType<typeof useToast>['push']>[0]

function describe({ sendingTo, erased }: RequestResult): Toast {
  if (erased) {
    const title = `Erased. Leads: ${erased.leads}. Conversations: ${erased.calls}.`
    if (erased.problems.length === 0) return { status: 'success', title }
    return { status: 'warning', title, description: erased.problems.join(' '), duration: Infinity }
  }
  if (!sendingTo) return { status: 'success', title: 'The site has taken the request' }
  if (sendingTo.length > 0)
    return { status: 'success', title: `Sending to ${sendingTo.join(', ')}` }
  return {
    status: 'warning',
    title: 'There is nowhere to send it',
    description: 'The site needs SMTP_URL, SLACK_WEBHOOK_URL or LEAD_WEBHOOK_URL.',
  }
}

async function tellSite(documentId: string): Promise<Toast> {
  const reply = await fetch('/api/leads/requests', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ id: documentId.slice(LEAD_ID_PREFIX.length) }),
  }).catch(() => undefined)
  if (reply?.ok) return describe((await reply.json()) as RequestResult)
  return {
    status: 'warning',
    title: 'The request is saved, but not done yet',
    description: 'The site did not answer. It will do this when it next checks the inbox.',
  }
}

function useRequest(documentId: string, request: StudioRequest) {
  const client = useClient({ apiVersion: API_VERSION })
  const toast = useToast()
  const [busy, setBusy] = useState(false)
  async function ask() {
    setBusy(true)
    const outcome = await client
      .patch(documentId)
      .set({ request })
      .commit()
      .then(() => tellSite(documentId))
      .catch((error: Error): Toast => ({ status: 'error', title: error.message }))
    toast.push({ ...outcome, closable: true })
    setBusy(false)
  }
  return { busy, ask: () => void ask() }
}

export function useSendAgainAction({
  id,
  published,
}: DocumentActionProps): DocumentActionDescription {
  const { busy, ask } = useRequest(id, 'send')
  const isSpam = published?.stage === 'spam'
  return {
    label: 'Send again',
    icon: EnvelopeIcon,
    title: isSpam ? 'Spam is never sent. Choose another stage first.' : undefined,
    // A request to send would replace a request to erase.
    disabled: busy || !published || isSpam || published.request === 'erase',
    onHandle: ask,
  }
}

export function useEraseAction({ id, published }: DocumentActionProps): DocumentActionDescription {
  const { busy, ask } = useRequest(id, 'erase')
  const [confirming, setConfirming] = useState(false)
  return {
    label: 'Erase this person',
    icon: TrashIcon,
    tone: 'critical',
    disabled: busy || !published,
    onHandle: () => setConfirming(true),
    dialog: confirming && {
      type: 'confirm',
      tone: 'critical',
      message: `Erase every lead and conversation of ${String(published?.email)}? This cannot be undone.`,
      confirmButtonText: 'Erase',
      onCancel: () => setConfirming(false),
      onConfirm() {
        setConfirming(false)
        ask()
      },
    },
  }
}
