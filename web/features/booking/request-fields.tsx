import { Paperclip } from 'lucide'
import type { ReactNode } from 'react'
import { EmailField } from '@/features/leads/email-field'
import { LEAD_LIMITS } from '@/domain/leads/limits'
import { Icon } from '@/ui/icon'

export function RequestFields({ withEstimate }: { withEstimate: boolean }): ReactNode {
  return (
    <div className="grid gap-4 @lg:grid-cols-2">
      <label>
        <span className="field-label">Name</span>
        <input
          name="name"
          autoComplete="name"
          required
          pattern=".*\S.*"
          title="Your name"
          maxLength={LEAD_LIMITS.nameLength}
          className="field"
        />
      </label>
      <label>
        <span className="field-label">Email</span>
        <EmailField />
      </label>
      <div className="col-span-full">
        <div className="flex items-start justify-between gap-2">
          <label htmlFor="booking-note" className="field-label">
            Note <span className="font-normal text-faint">(optional)</span>
          </label>
          {withEstimate && (
            <span className="flex items-center gap-1 text-xs/5 text-glow">
              <Icon of={Paperclip} className="size-3.5" />
              ROI estimate attached
            </span>
          )}
        </div>
        <textarea
          id="booking-note"
          name="note"
          rows={3}
          maxLength={LEAD_LIMITS.noteLength}
          placeholder="What would you like to cover?"
          className="field block"
        />
      </div>
    </div>
  )
}
