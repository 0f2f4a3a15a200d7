import { useEffect, useState } from 'react'

const MINUTE = 60_000

/** The time, renewed as each minute starts and when a sleeping tab wakes. Prerendered HTML must not show it. */
export function useNow(): Date {
  const [now, setNow] = useState(() => new Date())
  useEffect(() => {
    const renew = () => setNow(new Date())
    const timer = setTimeout(renew, MINUTE - (Date.now() % MINUTE))
    document.addEventListener('visibilitychange', renew)
    return () => {
      clearTimeout(timer)
      document.removeEventListener('visibilitychange', renew)
    }
  }, [now])
  return now
}
