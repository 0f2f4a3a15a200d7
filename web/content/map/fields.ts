import { ContentError } from '../content-error'
import { withoutMarks } from '../edit-marks'
import { expandPlaceholders } from '@/domain/placeholders'
import type { Settings } from '@/domain/content'

export interface Reading {
  /** A draft is often half-typed, so its faults get a stand-in where published ones throw. */
  draft: boolean
  /** Fills the placeholders. Absent while Settings is first read. */
  settings?: Settings
  report?: (problem: { documentId: string; field: string; problem: string }) => void
}

type Key<T> = keyof T & string
type Item<List> = NonNullable<List> extends readonly (infer Entry)[] ? NonNullable<Entry> : never
type Parser<Value> = (text: string) => Value | undefined

const isObject = (value: unknown) => typeof value === 'object' && value !== null
const toArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/**
 * One object of a document. An import or an API call can bypass Studio's validation, so no field
 * is trusted to be there or to have its type, and each fault names the document and the field.
 */
export class Fields<T> {
  private constructor(
    private readonly data: unknown,
    private readonly reading: Reading,
    /** The document's id, or the key of an entry in a list. */
    readonly id: string,
    private readonly place: { document: string; path: string },
  ) {}

  static of<T>(document: T | null, id: string, reading: Reading): Fields<T> {
    if (!document && !reading.draft) {
      throw new ContentError(
        `Missing content: document "${id}" is not published. Publish it in Studio, or load content with "npm run content".`,
      )
    }
    return new Fields(document, reading, id, { document: id, path: '' })
  }

  static each<T extends { _id: string }>(documents: T[], reading: Reading): Fields<T>[] {
    return documents.map((document) => Fields.of(document, document._id, reading))
  }

  raw(key: Key<T>): unknown {
    return isObject(this.data) ? (this.data as Record<string, unknown>)[key] : undefined
  }

  object<K extends Key<T>>(key: K): Fields<NonNullable<T[K]>> {
    return this.child(this.raw(key), key, key)
  }

  list<K extends Key<T>>(key: K): Fields<Item<T[K]>>[] {
    return toArray(this.raw(key)).flatMap((entry, index) => {
      if (!isObject(entry)) return []
      const id = '_key' in entry && typeof entry._key === 'string' ? entry._key : String(index)
      return this.child<Item<T[K]>>(entry, id, `${key}[${index}]`)
    })
  }

  text(key: Key<T>): string | undefined {
    return this.toText(this.raw(key))
  }

  texts(key: Key<T>): string[] {
    return toArray(this.raw(key)).flatMap((entry) => this.toText(entry) ?? [])
  }

  requiredText(key: Key<T>): string {
    return this.text(key) ?? this.fault(key, 'is missing', '…')
  }

  parsed<Value>(key: Key<T>, parse: Parser<Value>): Value | undefined {
    const value = this.raw(key)
    return typeof value === 'string' ? parse(value) : undefined
  }

  required<Value>(key: Key<T>, parse: Parser<Value>, standIn: Value): Value {
    const problem = this.raw(key) ? 'is not valid' : 'is missing'
    return this.parsed(key, parse) ?? this.fault(key, problem, standIn)
  }

  fault<Value>(key: Key<T>, problem: string, standIn: Value): Value {
    if (this.reading.draft) return standIn
    const { document, path } = this.place
    throw new ContentError(
      `Bad content: field "${path}${key}" of document "${document}" ${problem}. Fix it in Studio.`,
    )
  }

  /** Notes for Site health that a value was left out, and carries on. */
  skip(key: Key<T>, problem: string): undefined {
    this.reading.report?.({
      documentId: this.place.document,
      field: this.place.path + key,
      problem,
    })
  }

  private child<Child>(data: unknown, id: string, step: string): Fields<Child> {
    const place = { ...this.place, path: `${this.place.path}${step}.` }
    return new Fields(data, this.reading, id, place)
  }

  private toText(value: unknown): string | undefined {
    if (typeof value !== 'string' || !withoutMarks(value).trim()) return undefined
    const { settings, draft } = this.reading
    // trim() counts one of the edit marks' characters as a space, and would damage them.
    const text = draft ? value : value.trim()
    if (!settings) return text
    return expandPlaceholders(text, settings)
      .map((piece) => piece.text)
      .join('')
  }
}
