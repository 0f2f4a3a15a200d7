import type { ReactNode } from 'react'
import type { OwnerNote } from '@/domain/mati/scenario'
import { goToSection } from '@/features/navigation/go-to'
import { CloseButton } from '@/ui/close-button'
import { Link } from '@/ui/link'

interface Props {
  note: OwnerNote
  business?: string
  onClose: () => void
  /** The visitor has chosen one of its next steps. */
  onLeave: () => void
}

/** What the owner would have received after the role-play, and the two next steps. */
export function OwnerNoteCard({ note, business, onClose, onLeave }: Props): ReactNode {
  function showCalculator(): void {
    goToSection('roi-calculator')
    onLeave()
  }
  return (
    <section
      aria-label="The owner’s note"
      className="flex min-h-40 animate-enter flex-col gap-2.5 p-3"
    >
      <div className="flex min-h-0 flex-col rounded-xl border border-line bg-ground">
        <div className="flex items-center gap-2 py-1.5 pr-1 pl-3.5">
          <div className="min-w-0 flex-1 leading-snug">
            <p className="text-xs text-glow">The note you would get</p>
            <p translate="no" className="truncate text-sm font-medium">
              {business}
            </p>
          </div>
          {note.urgent && (
            <p className="rounded-full bg-danger/15 px-2.5 py-0.5 text-xs font-medium text-danger">
              Urgent
            </p>
          )}
          <CloseButton
            aria-label="Close the note"
            className="button-icon size-10"
            onClick={onClose}
          />
        </div>
        <dl
          tabIndex={0}
          className="grid max-h-52 grid-cols-[fit-content(35%)_1fr] gap-x-4 gap-y-1 overflow-y-auto border-t border-line px-3.5 py-2.5 text-sm wrap-anywhere -outline-offset-2"
        >
          {[{ label: 'Calling about', value: note.request }, ...note.details].map(
            ({ label, value }, index) => (
              <div key={index} className="contents">
                <dt className="text-faint">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
          )}
        </dl>
      </div>
      <div className="flex gap-2 *:grow">
        <button type="button" className="button button-primary min-h-10" onClick={showCalculator}>
          Calculate my ROI
        </button>
        <Link href="/book-call" className="button button-secondary min-h-10" onClick={onLeave}>
          Book a call
        </Link>
      </div>
    </section>
  )
}
