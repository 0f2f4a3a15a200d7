import type { Player, WorkerMessage } from './messages'
import { createPlayer } from './player'

let player: Player | undefined

addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
  if ('canvas' in data) player = createPlayer(data.canvas, (status) => postMessage(status))
  else player?.update(data.scene)
})
