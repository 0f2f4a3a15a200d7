import type { Page } from '@playwright/test'

const PATHS = ['/', '/book-call', '/privacy', '/terms']

/** The headings, paragraphs and list items of the four fixed pages, in order, and their titles. */
export async function wordsOfFixedPages(page: Page, origin: string) {
  const words: Record<string, string[]> = {}
  for (const path of PATHS) {
    await page.goto(origin + path)
    // Forms are left out, and so is whatever depends on the day or is not an editor's text.
    const texts = page.locator(
      'main :is(h1, h2, h3, h4, p, li):not(form *, [class*=voice] *, .open-status, .open-status *)',
    )
    words[path] = [await page.title(), ...(await texts.allTextContents())]
  }
  return words
}
