/**
 * Decides between a page, a redirect and a 404 before Next renders anything. A page's own
 * `redirect()` would lose the query, and each 404 that it gave would be stored on disk.
 */
import { type NextRequest, NextResponse } from 'next/server'
import { ownOrigin } from '@/config/own-origin'
import { DRAFT_MODE_COOKIE } from '@/config/security-headers'
import type { AddressTable } from '@/domain/content'
import { answerFor } from '@/domain/redirects'
import { ADDRESSES_PATH, NO_PAGE_HEADER } from '@/domain/routes'

// Next reads this at build time, so it must be a literal. It leaves out "/" too.
export const config = { matcher: '/((?!api/|_next/static/|studio$|studio/|slides/|brand/).+)' }

/** An unpublished page goes on being served for at most this long. */
const TRUST_LIVE_PAGE_MS = 1000

const NO_STORE = { 'Cache-Control': 'no-store' }

let known: { table: AddressTable; at: number } | undefined
let loading: Promise<void> | undefined

/** The table is a prerendered file, so this asks nothing of Sanity. Without it, pages decide. */
async function loadTable(origin: string): Promise<void> {
  try {
    const response = await fetch(origin + ADDRESSES_PATH, { signal: AbortSignal.timeout(10_000) })
    if (!response.ok) throw new Error(`status ${response.status}`)
    known = { table: (await response.json()) as AddressTable, at: Date.now() }
  } catch (error) {
    console.warn(
      `Could not read ${ADDRESSES_PATH}, so redirects may be out of date: ${String(error)}`,
    )
  }
}

export async function proxy(request: NextRequest): Promise<NextResponse> {
  const { pathname, search, origin } = new URL(request.url)
  let answer = answerFor(pathname, search, known?.table)
  const isRecent = known && Date.now() - known.at < TRUST_LIVE_PAGE_MS
  if (answer !== 'code' && !(answer === 'page' && isRecent)) {
    loading ??= loadTable(ownOrigin(origin)).finally(() => (loading = undefined))
    await loading
    answer = answerFor(pathname, search, known?.table)
  }

  if (typeof answer === 'object') {
    // Browsers keep a permanent redirect for good, and would loop once a page is renamed back.
    const init = { status: answer.permanent ? 308 : 307, headers: NO_STORE }
    return NextResponse.redirect(new URL(answer.to, request.url), init)
  }

  // An editor previews pages that are not published yet.
  const isMissing = answer === 'missing' && !request.cookies.has(DRAFT_MODE_COOKIE)
  if (!isMissing && !request.headers.has(NO_PAGE_HEADER)) return NextResponse.next()
  const headers = new Headers(request.headers)
  headers.set(NO_PAGE_HEADER, String(isMissing))
  // No cache may keep a 404, as a page can be published there at any moment.
  return NextResponse.next({ request: { headers }, headers: NO_STORE })
}
