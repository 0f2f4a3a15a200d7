export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { readConfig } = await import('@/config/env')
    const { recordSenderAddresses } = await import('@/server/http/rate-limit')
    // Vercel overwrites X-Forwarded-For itself, and the socket there is not the visitor's.
    if (!process.env.VERCEL) recordSenderAddresses(readConfig().trustedProxies)

    // Starts the lead sweeps, so that what a restart interrupted goes out with no visitor's help.
    const { leadService } = await import('@/server/leads/service')
    leadService()
  }
}
