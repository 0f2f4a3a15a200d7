import type { Config, SanityConfig } from '@/config/env'
import { checkHealth } from '@/content/health'
import { publishedOptions } from '@/content/reader'
import { explainFailure } from '../content/connection'
import { contentSource } from '../lib/read-content'
import { findSanityProblem } from '../lib/sanity-health'
import { checkInbox } from './check-leads'
import { blocker, type Finding, warning } from './finding'

/** The same checks as Studio's "Site health". */
async function checkContent(sanity: SanityConfig): Promise<Finding[]> {
  const findings = await checkHealth(publishedOptions(contentSource(sanity)))
  return findings.map(({ blocks, problem, fix }) => (blocks ? blocker : warning)(problem, fix))
}

export async function checkDataset(sanity: SanityConfig, config: Config): Promise<Finding[]> {
  const problem = await findSanityProblem(sanity)
  if (problem) return [blocker(problem, 'Then run this again, so that the content is checked too.')]
  const checks = [checkContent, checkInbox]
  const findings = checks.map((check) =>
    check(sanity, config).catch((error: unknown) => {
      const cause = explainFailure(error, 'the Sanity tokens')
      if (!cause) throw error
      return [blocker(cause, 'Then run this again, so that the rest is checked too.')]
    }),
  )
  return (await Promise.all(findings)).flat()
}
