import type { Player, Status, WorkerMessage } from './messages'
import { createPlayer } from './player'

export function playInWorker(canvas: HTMLCanvasElement, report: (status: Status) => void): Player {
  const worker = new Worker(new URL('./worker.ts', import.meta.url))
  worker.onmessage = ({ data }: MessageEvent<Status>) => report(data)
  worker.onerror = () => report('unsupported')

  const offscreen = canvas.transferControlToOffscreen()
  worker.postMessage({ canvas: offscreen } satisfies WorkerMessage, [offscreen])
  return {
    update: (scene) => worker.postMessage({ scene } satisfies WorkerMessage),
    stop: () => worker.terminate(),
  }
}

/** For browsers whose workers have no WebGL. */
export const playOnPage: typeof playInWorker = createPlayer
