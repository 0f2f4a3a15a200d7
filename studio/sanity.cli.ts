import { fileURLToPath } from 'node:url'
import { defineCliConfig } from 'sanity/cli'
import { loadEnvFile } from '../web/config/env-file'
import { readConfig } from '../web/config/env'
import { studioConnection } from './connection'

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url))

loadEnvFile(fromRoot('.env'))
const { sanity } = readConfig()

// The CLI hands only variables with this prefix to sanity.config.ts, so no token can follow them.
process.env.SANITY_STUDIO_CONNECTION = JSON.stringify(studioConnection(sanity))

export default defineCliConfig({
  api: { projectId: sanity.projectId, dataset: sanity.dataset },
  deployment: { autoUpdates: false },
  vite: { resolve: { alias: { '@': fromRoot('web') } } },
})
