import { gzipSync } from 'node:zlib'

const download = async (url: URL): Promise<string> => (await fetch(url)).text()

/** The scripts that a page's HTML asks for, but for the `nomodule` ones that no browser fetches. */
export async function firstLoadScripts(pageUrl: string): Promise<string[]> {
  const html = await download(new URL(pageUrl))
  const tags = html.match(/<script [^>]*>/g)?.filter((tag) => !/nomodule/i.test(tag)) ?? []
  const sources = new Set(tags.flatMap((tag) => tag.match(/ src="([^"]+)"/)?.[1] ?? []))
  return Promise.all([...sources].map((source) => download(new URL(source, pageUrl))))
}

export function gzippedSize(files: string[]): number {
  return files.reduce((total, file) => total + gzipSync(file).length, 0)
}
