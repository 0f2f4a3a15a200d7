/** No pixel is ever brighter than this, so the hero's text keeps AA contrast on every frame. */
export const BRIGHTEST = [28, 84, 246] as const

export const VERTEX_SHADER = /* glsl */ `
varying vec2 place;

void main() {
  place = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`

export const FRAGMENT_SHADER = /* glsl */ `
uniform vec2 size;
uniform float ratio, time, swell;
varying vec2 place;

const vec3 GROUND = vec3(4.0, 8.0, 19.0) / 255.0;
const vec3 BRIGHTEST = vec3(${BRIGHTEST.join(', ')}) / 255.0;

// A twisting band of fine strands. The nearest strand is found directly, with no loop.
float ribbon(vec2 p, float pixel, float phase, float strands) {
  float t = time * 0.16 + phase;
  float flare = 0.3 + 0.7 * smoothstep(0.0, 0.9, abs(p.x));
  float middle = (0.085 * sin(p.x * 2.3 + t) + 0.04 * sin(p.x * 4.1 - t * 1.4)) * (flare + swell * 0.7);
  middle += 0.07 * p.x * p.x;
  float twist = sin(p.x * 1.9 - t * 0.8 + phase * 2.0);
  float reach = (0.006 + 0.2 * abs(twist)) * (flare + swell * 0.5);

  float away = p.y - middle;
  float across = away / reach;
  // Strands crowd towards the edges, as if wound around a tube.
  float wound = asin(clamp(across, -1.0, 1.0)) * strands * 0.3183 * sign(twist) + t * 2.0;
  // Worked out, since fwidth() comes in blocks of four pixels, which would fray the edges.
  float perPixel = strands * 0.4 * pixel / (reach * sqrt(max(1.0 - across * across, 0.001)));
  float line = 1.0 - smoothstep(0.0, 1.3, abs(fract(wound) - 0.5) / perPixel);
  line = mix(line, 0.55, smoothstep(0.2, 0.5, perPixel));

  float outside = max(abs(away) - reach, 0.0);
  float inside = pow(1.0 - smoothstep(0.0, pixel * 3.0, outside), 2.0);
  float rim = 0.25 + 0.75 * pow(min(abs(across), 1.0), 3.0);
  float pinch = 0.03 / (reach + 0.02);
  float body = inside * (line * 1.25 + 0.22) * rim * (0.75 + pinch);
  float halo = exp(-outside * 26.0) * 0.2 * (0.4 + pinch) + exp(-abs(away) * 5.0) * 0.12;
  return body + halo;
}

void main() {
  float unit = max(size.x * 0.5, 260.0);
  vec2 p = (place - 0.5) * size / unit;
  float pixel = 1.0 / (unit * ratio);

  float light = ribbon(p, pixel, 0.6, 22.0) + 0.45 * ribbon(p, pixel, 3.3, 14.0);
  light *= (0.85 + swell * 0.9) * (1.0 - smoothstep(0.25, 0.5, abs(place.y - 0.5)));

  // Blue saturates first and green last, which turns navy into electric blue.
  vec3 colour = mix(GROUND, BRIGHTEST, 1.0 - exp(-light * vec3(1.0, 1.25, 1.7)));
  float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
  gl_FragColor = vec4(colour - dither * min(light * 20.0, 1.0) / 255.0, 1.0);
}`
