/** What the page tells the player, whichever thread the player runs on. */
export interface Scene {
  /** In CSS pixels. */
  width: number
  height: number
  devicePixelRatio: number
  playing: boolean
  /** How loud the call is, from 0 to 1. */
  voice: number
}

/** What the player answers. */
export type Status = 'drawn' | 'lost' | 'unsupported'

export type WorkerMessage = { canvas: OffscreenCanvas } | { scene: Scene }

export interface Player {
  update: (scene: Scene) => void
  stop: () => void
}
