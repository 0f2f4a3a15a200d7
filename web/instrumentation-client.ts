// Next runs this as a page starts. The code is fetched now, as it will be gone when it is needed.
if (!/^\/studio(\/|$)/.test(location.pathname)) {
  import('@/features/errors/stale-tab')
    .then((code) => code.recoverFromNewBuilds())
    .catch(console.warn)
}
