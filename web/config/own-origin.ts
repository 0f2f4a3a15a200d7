/** Where the server can ask itself for a page. Next notes where it listens, which gets past any CDN. */
export const ownOrigin = (publicOrigin: string): string =>
  process.env.__NEXT_PRIVATE_ORIGIN ?? publicOrigin
