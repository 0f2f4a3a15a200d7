import type { HTMLAttributes, KeyboardEvent, ReactNode } from 'react'
import type { UseCaseGroup } from '@/domain/content'
import { selection } from '@/features/use-cases/selection'

interface Props {
  label: string
  className: string
  tabs: UseCaseGroup[]
  open?: UseCaseGroup
}

/** Both pairs of arrows work, as the sub-tabs are a row on a phone and a column on a desktop. */
function moveWithKeys(event: KeyboardEvent<HTMLElement>, index: number): void {
  const tabs = event.currentTarget.parentElement?.querySelectorAll('button') ?? []
  const targets: Record<string, number> = {
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    Home: 0,
    End: -1,
  }
  const target = targets[event.key]
  if (target === undefined || event.altKey || event.metaKey) return
  event.preventDefault()
  const tab = [...tabs].at(target % tabs.length)
  tab?.focus()
  tab?.click()
}

export function TabList({ label, className, tabs, open }: Props): ReactNode {
  return (
    <div role="tablist" aria-label={label} className={className}>
      {tabs.map((tab, index) => (
        <button
          key={tab.slug}
          role="tab"
          id={`tab-${tab.slug}`}
          aria-controls={`panel-${tab.slug}`}
          aria-selected={tab === open}
          tabIndex={tab === open ? 0 : -1}
          onClick={({ currentTarget }) => {
            selection.set(tab.slug)
            currentTarget.scrollIntoView({ block: 'nearest', inline: 'nearest' })
          }}
          onKeyDown={(event) => moveWithKeys(event, index)}
        >
          {tab.title}
        </button>
      ))}
    </div>
  )
}

export function panelProps(
  tab: UseCaseGroup,
  open?: UseCaseGroup,
): HTMLAttributes<HTMLElement> & { 'data-closed'?: boolean } {
  return {
    role: 'tabpanel',
    id: `panel-${tab.slug}`,
    'aria-labelledby': `tab-${tab.slug}`,
    'data-closed': tab !== open || undefined,
  }
}
