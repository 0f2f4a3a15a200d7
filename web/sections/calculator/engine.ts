// Everything that the calculator does beyond showing its form, as one lazy download.
export { calculate, checkField, openSharedLink, restoreEstimate } from './form-actions'
export { Results } from './results'
export { summarizeEstimate } from '@/domain/pricing/summary'
export { formatMoney } from '@/domain/pricing/format'
