import { z } from 'zod'

const port = z
  .string()
  .regex(/^\d+$/, 'must be a port number from 1 to 65535')
  .transform(Number)
  .refine((value) => value >= 1 && value <= 65535, 'must be a port number from 1 to 65535')

const address = z.url({ protocol: /^https?$/, error: 'must be a full http:// or https:// address' })
const origin = address.transform((value) => new URL(value).origin)
const matching = (pattern: RegExp, example: string) =>
  z.string().regex(pattern, `must look like ${example}`)
const secret = z.string().regex(/^[!-~]+$/, 'must have no spaces or special characters')

const wholeNumber = z
  .string()
  .regex(/^(\d{1,9}|\d{1,3}(,\d{3}){1,2})$/, 'must be a whole number, such as 120')
  .transform((digits) => Number(digits.replaceAll(',', '')))

const variables = z.object({
  PORT: port.default(3000),
  HOST: matching(/^[\w.:-]+$/, '127.0.0.1 or 0.0.0.0').default('127.0.0.1'),
  SITE_URL: origin.optional(),
  TRUSTED_PROXIES: matching(/^\d$/, '1, the number of proxies in front')
    .transform(Number)
    .default(0),
  DATA_DIR: z.string().default('.data'),
  BUILD_DIR: matching(/^\.next[\w-]*$/, '.next or .next-staging').default('.next'),
  LOCAL_DATASET_PORT: port.optional(),
  SANITY_PROJECT_ID: matching(/^[a-z0-9-]+$/, 'abc123xy').optional(),
  SANITY_DATASET: matching(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'production').default('production'),
  SANITY_READ_TOKEN: secret.optional(),
  SANITY_WRITE_TOKEN: secret.optional(),
  SANITY_REVALIDATE_SECRET: z.string().optional(),
  SANITY_API_HOST: origin.optional(),
  VAPI_PUBLIC_KEY: secret.optional(),
  VAPI_ASSISTANT_ID: secret.optional(),
  VAPI_SQUAD_ID: secret.optional(),
  VAPI_API_URL: origin.default('https://api.vapi.ai'),
  VAPI_PRIVATE_KEY: secret.optional(),
  VAPI_SERVER_SECRET: secret.optional(),
  VOICE_MINUTES_PER_DAY: wholeNumber.default(120),
  LEAD_WEBHOOK_URL: address.optional(),
  LEAD_WEBHOOK_SECRET: z.string().optional(),
  GA_MEASUREMENT_ID: matching(/^G-[A-Z0-9]+$/, 'G-ABC123XYZ0').optional(),
})

export const SETTING_NAMES = Object.keys(variables.shape)

export interface SanityConfig {
  /** True when no project id is set, and the local dataset server stands in for hosted Sanity. */
  local: boolean
  projectId: string
  dataset: string
  apiHost: string
  readToken?: string
  writeToken?: string
  revalidateSecret?: string
}

export interface Config {
  host: string
  port: number
  siteUrl: string
  trustedProxies: number
  dataDir: string
  buildDir: string
  localDatasetPort: number
  sanity: SanityConfig
  vapi: {
    publicKey?: string
    assistantId?: string
    squadId?: string
    apiUrl: string
    privateKey?: string
    serverSecret?: string
    minutesPerDay: number
  }
  leadWebhook?: { url: string; secret?: string }
  gaMeasurementId?: string
}

/** A bad setting. The message is one line that names it and never repeats its value. */
export class ConfigError extends Error {
  override name = 'ConfigError'
}

export function readConfig(env: Record<string, string | undefined> = process.env): Config {
  // A blank line in .env, such as `PORT=`, means "not set".
  const given = SETTING_NAMES.map((name) => [name, env[name]?.trim() || undefined])
  const parsed = variables.safeParse(Object.fromEntries(given))
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`)
    throw new ConfigError(`Bad setting: ${problems.join('; ')}.`)
  }

  const set = parsed.data
  const local = !set.SANITY_PROJECT_ID
  const localDatasetPort = set.LOCAL_DATASET_PORT ?? set.PORT + 1
  if (local && (localDatasetPort === set.PORT || localDatasetPort > 65535)) {
    throw new ConfigError('Bad setting: LOCAL_DATASET_PORT must be a valid port other than PORT.')
  }

  return {
    host: set.HOST,
    port: set.PORT,
    siteUrl: set.SITE_URL ?? `http://localhost:${set.PORT}`,
    trustedProxies: set.TRUSTED_PROXIES,
    dataDir: set.DATA_DIR,
    buildDir: set.BUILD_DIR,
    localDatasetPort,
    sanity: {
      local,
      projectId: set.SANITY_PROJECT_ID ?? 'local',
      dataset: local ? 'production' : set.SANITY_DATASET,
      apiHost: local
        ? `http://127.0.0.1:${localDatasetPort}`
        : (set.SANITY_API_HOST ?? 'https://api.sanity.io'),
      readToken: set.SANITY_READ_TOKEN,
      writeToken: set.SANITY_WRITE_TOKEN,
      revalidateSecret: set.SANITY_REVALIDATE_SECRET,
    },
    vapi: {
      publicKey: set.VAPI_PUBLIC_KEY,
      assistantId: set.VAPI_ASSISTANT_ID,
      squadId: set.VAPI_SQUAD_ID,
      apiUrl: set.VAPI_API_URL,
      privateKey: set.VAPI_PRIVATE_KEY,
      serverSecret: set.VAPI_SERVER_SECRET,
      minutesPerDay: set.VOICE_MINUTES_PER_DAY,
    },
    leadWebhook: set.LEAD_WEBHOOK_URL
      ? { url: set.LEAD_WEBHOOK_URL, secret: set.LEAD_WEBHOOK_SECRET }
      : undefined,
    gaMeasurementId: set.GA_MEASUREMENT_ID,
  }
}
