import type { Page } from '@playwright/test'

/** As a browser's translation does, swaps each text node in `scope` for a <font>, now and later. */
export function translateWithin(page: Page, scope: string) {
  return page.evaluate((selector) => {
    function translate() {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
      const found: Text[] = []
      while (texts.nextNode()) found.push(texts.currentNode as Text)
      for (const text of found) {
        if (!text.parentElement?.closest(selector)) continue
        if (text.parentElement.closest('font, option, textarea, [translate=no]')) continue
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
      }
    }
    translate()
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true })
  }, scope)
}
