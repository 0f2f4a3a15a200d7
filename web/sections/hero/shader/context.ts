const OPTIONS = { alpha: false, antialias: false, depth: false, powerPreference: 'low-power' }

/** What Chrome, Linux and Windows draw with when there is no graphics card. */
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render/i

interface Opened {
  context: WebGL2RenderingContext
  /** Whether the processor does the drawing. */
  software: boolean
}

export function openContext(canvas: HTMLCanvasElement | OffscreenCanvas): Opened {
  const context = (canvas as OffscreenCanvas).getContext('webgl2', OPTIONS)
  if (!context) throw new Error('WebGL 2 is not available')
  // By name, because browsers do not reliably honour `failIfMajorPerformanceCaveat`.
  const names = context.getExtension('WEBGL_debug_renderer_info')
  const renderer: unknown = context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER)
  return { context, software: SOFTWARE_RENDERERS.test(String(renderer)) }
}
