import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readConfig } from '@/config/env'
import { parseEnvFile } from '@/config/env-file'

const parse = (text: string) => parseEnvFile(Buffer.from(text))

test.each([
  'A=1\r\nB=2\r\n',
  'A=1\rB=2',
  '\uFEFFA=1\nB=2',
  'A=1\n  \n# A note\n\tB = 2 ',
  'export A="1" # A note\nB=2 # Another\n  # B=3\n# A=4',
  "A=\nA='1'\nB=2",
])('%j holds the same two settings', (text) => {
  expect(parse(text)).toEqual({ A: '1', B: '2' })
})

test('UTF-16 is read in either byte order', () => {
  const bytes = Buffer.from('\uFEFFDATA_DIR=données\r\n', 'utf16le')
  expect(parseEnvFile(bytes)).toEqual({ DATA_DIR: 'données' })
  expect(parseEnvFile(bytes.swap16())).toEqual({ DATA_DIR: 'données' })
})

test('UTF-16 with no byte order mark is refused as such', () => {
  expect(() => parseEnvFile(Buffer.from('A=1', 'utf16le'))).toThrow('1 of .env is not UTF-8')
})

test('an empty setting never takes the next line as its value', () => {
  expect(parse('PUBLIC= \nPRIVATE=secret')).toEqual({ PUBLIC: '', PRIVATE: 'secret' })
})

test('secrets and Windows paths are taken as they are written', () => {
  expect(parse('A=ab#c$d==\nB="C:\\new # 2"')).toEqual({ A: 'ab#c$d==', B: 'C:\\new # 2' })
  const values = fc.stringMatching(/^[ !#-~]*$/)
  const survives = fc.property(values, (value) => parse(`A="${value}"`).A === value)
  fc.assert(survives, { seed: 1 })
})

test.each(['B: secret', 'secret', 'B="secret', 'B=“secret”', 'B=secret\xe9'])(
  '%j is refused by its line number, and not repeated',
  (line) => {
    const bytes = Buffer.from(`A=1\n${line}\nC="3"`, line.endsWith('\xe9') ? 'latin1' : 'utf8')
    expect(() => parseEnvFile(bytes)).toThrow(/^Line 2 of \.env (?!.*secret)/)
  },
)

test('an unchanged copy of .env.example gives the defaults', () => {
  expect(readConfig(parseEnvFile(readFileSync('.env.example')))).toEqual(readConfig({}))
})
