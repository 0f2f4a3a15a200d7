/** Starts the lead sweeps, so that what a restart interrupted goes out with no visitor's help. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs' && process.env.LEAD_WEBHOOK_URL) {
    const { leadService } = await import('@/server/leads/service')
    leadService()
  }
}
