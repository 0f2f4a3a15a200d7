/** Stops at the limit, so a hostile value cannot overflow the stack. */
export function isNestedDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return limit === 0 || Object.values(value).some((child) => isNestedDeeperThan(child, limit - 1))
}
