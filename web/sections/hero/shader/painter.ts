import { Camera, Mesh, PlaneGeometry, ShaderMaterial, Vector2, WebGLRenderer } from 'three'
import { FRAGMENT_SHADER, VERTEX_SHADER } from './glsl'

interface Frame {
  width: number
  height: number
  ratio: number
  time: number
  swell: number
}

export interface Painter {
  paint: (frame: Frame) => void
  dispose: () => void
}

export function createPainter(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  context: WebGL2RenderingContext,
): Painter {
  const renderer = new WebGLRenderer({ canvas, context })
  const uniforms = {
    size: { value: new Vector2() },
    ratio: { value: 1 },
    time: { value: 0 },
    swell: { value: 0 },
  }
  const screen = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ uniforms, vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER }),
  )
  screen.frustumCulled = false
  const camera = new Camera()

  return {
    paint({ width, height, ratio, time, swell }) {
      const size = uniforms.size.value
      if (size.x !== width || size.y !== height || uniforms.ratio.value !== ratio) {
        size.set(width, height)
        uniforms.ratio.value = ratio
        renderer.setPixelRatio(ratio)
        renderer.setSize(width, height, false)
      }
      uniforms.time.value = time
      uniforms.swell.value = swell
      renderer.render(screen, camera)
    },
    dispose() {
      renderer.dispose()
      renderer.forceContextLoss()
    },
  }
}
