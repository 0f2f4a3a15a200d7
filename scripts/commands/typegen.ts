import { readFile, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { findQueriesInPath, TypeGenerator } from '@sanity/codegen'
import { extractSchema } from '@sanity/schema/_internal'
import { format, resolveConfig } from 'prettier'
import { createSchema } from 'sanity'
import { schemaTypes } from '../../schemas'
import { CommandError } from '../lib/command-error'

const TYPES_FILE = 'web/content/sanity.types.ts'
const QUERIES_FILE = 'web/content/queries.ts'
const NOTICE = '// Generated from schemas/ and the queries by `npm run typegen`. Do not edit.\n\n'

/** The steps of `sanity schema extract` and `sanity typegen generate`, without booting a Studio. */
async function generateTypes(): Promise<string> {
  const schema = extractSchema(createSchema({ name: 'default', types: schemaTypes }))
  const { queries } = findQueriesInPath({ path: QUERIES_FILE })
  const { code } = await new TypeGenerator().generateTypes({
    schema,
    queries,
    overloadClientMethods: false,
  })
  // The generator notes source paths with the system's own separator.
  const portable = code.replace(/^\/\/ Source: .*\n/gm, '')
  return format(NOTICE + portable, { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE })
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { check: { type: 'boolean' } } })
  const types = await generateTypes()

  if (!values.check) {
    await writeFile(TYPES_FILE, types)
    console.log(`Wrote ${TYPES_FILE}.`)
  } else if (types !== (await readFile(TYPES_FILE, 'utf8').catch(() => ''))) {
    throw new CommandError(`${TYPES_FILE} is out of date. Run "npm run typegen" and commit it.`)
  }
}
