import { whenIdle } from '@/ui/when-idle'

/** Gives every part of the page its real height. Call it before scrolling from a script. */
export function layOutNow(): void {
  document.documentElement.removeAttribute('data-late-layout')
}

/** One part a frame, so that no single task is long enough to hold up a tap. */
export function layOutInSteps(): void {
  whenIdle(() => {
    const next = document.querySelector('[data-late-layout] .late-layout:not([data-laid-out])')
    if (!next) return layOutNow()
    next.toggleAttribute('data-laid-out', true)
    // Measuring lays it out in this idle task, which leaves the frame only the painting.
    next.getBoundingClientRect()
    requestAnimationFrame(layOutInSteps)
  })
}

/** Runs `work` when the whole page is laid out and the browser is idle. */
export function afterLayout(work: () => void): void {
  whenIdle(() => {
    if (!document.documentElement.hasAttribute('data-late-layout')) return work()
    requestAnimationFrame(() => afterLayout(work))
  })
}
