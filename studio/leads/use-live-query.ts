import { useEffect, useState } from 'react'
import { useDocumentStore } from 'sanity'
import { API_VERSION } from '@/domain/model'

interface Query {
  fetch: string
  /** The documents whose changes make it run again. */
  listen: string
}

/** A query's result, kept up to date. Neither part is there while it is first being fetched. */
export function useLiveQuery<T>(
  { fetch, listen }: Query,
  params: Record<string, string>,
): { data?: T; error?: Error } {
  const store = useDocumentStore()
  const key = JSON.stringify(params)
  const [result, setResult] = useState<{ key: string; data?: T; error?: Error }>()

  useEffect(() => {
    const options = { apiVersion: API_VERSION, throttleTime: 2000 }
    const subscription = store
      .listenQuery({ fetch, listen }, JSON.parse(key) as typeof params, options)
      .subscribe({
        next: (data: T) => setResult({ key, data }),
        error: (error: Error) => setResult({ key, error }),
      })
    return () => subscription.unsubscribe()
  }, [store, fetch, listen, key])

  return result?.key === key ? result : {}
}
