'use client'

import { useEffect } from 'react'

/**
 * Marks the cards and sections that are off the screen with `data-off-screen`, which pauses their
 * endless animations. A browser goes on working at one that nobody can see.
 */
export function RestOffScreen(): null {
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        target.toggleAttribute('data-off-screen', !isIntersecting)
      }
    })
    for (const moving of document.querySelectorAll('main .looping')) {
      observer.observe(moving.closest('article, section') ?? moving)
    }
    return () => observer.disconnect()
  }, [])
  return null
}
