import { readFileSync, statSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { ConfigError } from './env'

const SETTING = /^(?:export\s+)?([\w.-]+)\s*=(.*)$/
const QUOTED = /^(["'`])(.*?)\1\s*(?:#.*)?$/

function parseLine(line: string, number: number): [string, string] {
  const refuse = (problem: string) => new ConfigError(`Line ${number} of .env ${problem}.`)
  if (/[\0\uFFFD]/.test(line)) throw refuse('is not UTF-8 text. Save the file again as UTF-8')
  const [, name, rest = ''] = SETTING.exec(line) ?? []
  if (!name) throw refuse('must be NAME=value, or a comment that starts with #')
  if (/^\s*[“”„‘’]/.test(rest)) throw refuse('has curly quotes. Use straight ones, or none')
  if (!/^\s*["'`]/.test(rest)) return [name, rest.replace(/\s#.*/, '').trim()]

  const value = QUOTED.exec(rest.trim())?.[2]
  if (value === undefined) throw refuse('must end with the quote that its value starts with')
  return [name, value]
}

/**
 * Node's own parser loses settings without a word, and differently in each version: Node 20 drops
 * the one after a line of spaces, and Node 24 gives `NAME= ` the whole next line as its value.
 */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  const lines = legacyHookDecode(bytes).split(/\r?\n|\r/)
  return Object.fromEntries(
    lines
      .map((line) => line.trim())
      .flatMap((line, index) =>
        !line || line.startsWith('#') ? [] : [parseLine(line, index + 1)],
      ),
  )
}

/** The environment wins over the file, even where it sets a name to nothing. */
export function loadEnvFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return
  for (const [name, value] of Object.entries(parseEnvFile(readFileSync(path)))) {
    process.env[name] ??= value
  }
}
