import type { ReactNode } from 'react'
import type { NewLead } from './captured'
import { CloseButton, LeadFailure, SubmitButton } from './form-parts'
import { unsentLeadPanel } from './panel-stores'
import { submitLead } from './submit-lead'
import { useSending } from './use-sending'

let reports = 0

/** For a send that failed after its form was closed or left, which would otherwise go unnoticed. */
export function reportUnsent(lead: NewLead, error: string): void {
  const key = ++reports
  unsentLeadPanel.set((contactEmail) => (
    <UnsentLead key={key} lead={lead} firstError={error} contactEmail={contactEmail} />
  ))
}

interface Props {
  lead: NewLead
  firstError: string
  contactEmail: string
}

function UnsentLead({ lead, firstError, contactEmail }: Props): ReactNode {
  const { status, error, start } = useSending({ status: 'failed', error: firstError })
  return (
    <form
      aria-label="Unsent details"
      className="overlay relative w-full max-w-lg animate-enter p-4"
      onSubmit={(event) => {
        event.preventDefault()
        start(() => submitLead(lead))
      }}
    >
      <p role="status" className="pr-10 font-medium wrap-anywhere">
        {status === 'done' ? 'Done. We have' : 'We do not yet have'} the details for {lead.email}.
      </p>
      <LeadFailure error={error} contactEmail={contactEmail} />
      {status !== 'done' && (
        <SubmitButton sending={status === 'sending'} className="mt-3">
          Send again
        </SubmitButton>
      )}
      <CloseButton onClick={() => unsentLeadPanel.set(undefined)} />
    </form>
  )
}
