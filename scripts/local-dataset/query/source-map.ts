import type { ContentSourceMap } from '@sanity/client'
import { type ContentSourceMapParsedPath as FieldPath, jsonPath } from '@sanity/client/csm'
import type { ExprNode, ObjectAttributeNode } from 'groq-js'
import { isRecord, type StoredDocument } from '../documents'
import { mapTree } from './syntax'

export interface SourceMapped {
  result: unknown
  resultSourceMap: ContentSourceMap
}

interface Place {
  document: StoredDocument
  path: FieldPath
}

// No stored field can have this name, because it holds a space.
const SOURCES = 'source of'

/** For each field that an expression may read: the object that holds it, and its name. */
function readsOf(node: ExprNode): ExprNode[] {
  if (node.type === 'AccessAttribute') {
    const pair: ExprNode[] = [node.base ?? { type: 'This' }, { type: 'Value', value: node.name }]
    return [arrayOf(pair)]
  }
  if (node.type === 'FuncCall' && node.name === 'coalesce') return node.args.flatMap(readsOf)
  if (node.type !== 'Select') return []
  const branches = node.alternatives.map(({ value }) => value)
  return [...branches, ...(node.fallback ? [node.fallback] : [])].flatMap(readsOf)
}

function arrayOf(values: ExprNode[]): ExprNode {
  const elements = values.map((value) => ({ type: 'ArrayElement' as const, value, isSplat: false }))
  return { type: 'Array', elements }
}

/** Makes each projection also return, in hidden fields, the stored objects that it read. */
export function withSources(query: ExprNode): ExprNode {
  const hidden = (name: string, value: ExprNode): ObjectAttributeNode => ({
    type: 'ObjectAttributeValue',
    name: `${SOURCES} ${name}`,
    value,
  })
  return mapTree(query, (node) => {
    if (node.type !== 'Object') return node
    const sources = node.attributes.flatMap((attribute) => {
      if (attribute.type === 'ObjectSplat') return hidden('...', attribute.value)
      if (attribute.type !== 'ObjectAttributeValue') return []
      return hidden(attribute.name, arrayOf(readsOf(attribute.value)))
    })
    return { ...node, attributes: [...node.attributes, ...sources] }
  })
}

const childrenOf = (value: object): [string | number, unknown][] =>
  Array.isArray(value) ? [...value.entries()] : Object.entries(value)

/** groq-js passes stored objects through untouched, so their identity tells where they are from. */
function locateObjects(documents: StoredDocument[]): Map<unknown, Place> {
  const places = new Map<unknown, Place>()
  const visit = (value: unknown, document: StoredDocument, path: FieldPath) => {
    if (typeof value !== 'object' || value === null || places.has(value)) return
    places.set(value, { document, path })
    for (const [key, child] of childrenOf(value)) {
      const _key = isRecord(child) ? child._key : undefined
      const keyed = typeof key === 'number' && typeof _key === 'string'
      visit(child, document, [...path, keyed ? { _key, _index: key } : key])
    }
  }
  for (const document of documents) visit(document, document, [])
  return places
}

/** Where the string `holder[key]` is stored. One that the query computed has no such place. */
function placeOf(
  holder: unknown,
  key: string | number,
  places: Map<unknown, Place>,
): Place | undefined {
  const stored = places.get(holder)
  if (stored) return { ...stored, path: [...stored.path, key] }
  if (!isRecord(holder)) return undefined

  const reads = (holder[`${SOURCES} ${key}`] ?? []) as [unknown, string][]
  for (const [source, name] of [...reads, [holder[`${SOURCES} ...`], String(key)] as const]) {
    if (isRecord(source) && source[name] === holder[key]) return placeOf(source, name, places)
  }
  return undefined
}

/** Takes the hidden fields out of a result again, and builds the map that click-to-edit reads. */
export function extractSourceMap(marked: unknown, documents: StoredDocument[]): SourceMapped {
  const places = locateObjects(documents)
  const mappings: ContentSourceMap['mappings'] = {}
  const usedDocuments = new Map<StoredDocument, number>()
  const usedPaths = new Map<string, number>()
  const numberIn = <T>(used: Map<T, number>, item: T) =>
    used.get(item) ?? used.set(item, used.size).size - 1

  const clean = (value: unknown, resultPath: FieldPath): unknown => {
    if (!Array.isArray(value) && !isRecord(value)) return value
    const visible = childrenOf(value).filter(([key]) => !String(key).startsWith(SOURCES))
    const children = visible.map(([key, child]) => {
      const place = typeof child === 'string' && placeOf(value, key, places)
      if (place) {
        const document = numberIn(usedDocuments, place.document)
        const path = numberIn(usedPaths, jsonPath(place.path))
        const source = { type: 'documentValue' as const, document, path }
        mappings[jsonPath([...resultPath, key])] = { type: 'value', source }
      }
      return [key, clean(child, [...resultPath, key])] as const
    })
    return Array.isArray(value) ? children.map(([, child]) => child) : Object.fromEntries(children)
  }

  const result = clean(marked, [])
  const sources = [...usedDocuments.keys()].map(({ _id, _originalId, _type }) => ({
    _id: typeof _originalId === 'string' ? _originalId : _id,
    _type,
  }))
  return { result, resultSourceMap: { documents: sources, paths: [...usedPaths.keys()], mappings } }
}
