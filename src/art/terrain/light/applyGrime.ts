// Rust and soot, mixed into the pixels directly: a skewed canvas pattern costs several times as much.
import { rough } from '../materials/noise';

const SIZE = 512;
const LEVELS = 256;
const ALPHA = 0xff << 24;
const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;
type Stain = readonly [red: number, green: number, blue: number, opacity: number];

/** Cut at hard thresholds, so that it reads as brushwork and not as fog. */
function stainAt(level: number): Stain {
  if (level < 0.45) return [12, 14, 16, level < 0.37 ? 0.37 : 0.18];
  if (level < 0.615) return [110, 70, 40, level < 0.57 ? 0 : 0.24];
  return level < 0.66 ? [132, 66, 28, 0.59] : [84, 36, 16, 0.75];
}
/** Packed as pixels are. */
const stains = Int32Array.from({ length: LEVELS }, (_, level) => {
  const [red, green, blue, opacity] = stainAt(level / LEVELS);
  return (Math.round(opacity * 256) << 24) | (blue << 16) | (green << 8) | red;
});

const field = new Uint8Array(SIZE * SIZE);
for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) field[y * SIZE + x] = rough(x / SIZE, y / SIZE) * LEVELS;

/** `toField` takes a pixel of the picture to a place in the endless field of grime. */
export function applyGrime({ data, width, height }: ImageData, toField: DOMMatrix, amount: number) {
  const { a, b, c, d, e, f } = toField;
  const pixels = new Int32Array(data.buffer);
  const strength = Math.round(amount * 256);
  const wrap = SIZE - 1;
  // Places are in 65,536ths of a texel, and shares in 256ths, so that whole numbers do the work on each pixel.
  const acrossX = Math.round(a * 65_536) | 0;
  const acrossY = Math.round(b * 65_536) | 0;
  for (let y = 0, at = 0; y < height; y++) {
    let fieldX = ((e + y * c) * 65_536) | 0;
    let fieldY = ((f + y * d) * 65_536) | 0;
    for (let x = 0; x < width; x++, at++, fieldX = (fieldX + acrossX) | 0, fieldY = (fieldY + acrossY) | 0) {
      const pixel = pixels[at];
      if (!pixel) continue;
      const left = (fieldX >> 16) & wrap;
      const right = (left + 1) & wrap;
      const top = ((fieldY >> 16) & wrap) * SIZE;
      const bottom = (((fieldY >> 16) + 1) & wrap) * SIZE;
      const across = (fieldX >> 8) & 255;
      const upper = (field[top + left] << 8) + (field[top + right] - field[top + left]) * across;
      const lower = (field[bottom + left] << 8) + (field[bottom + right] - field[bottom + left]) * across;
      const stain = stains[((upper << 8) + (lower - upper) * ((fieldY >> 8) & 255)) >> 16];
      const share = Math.min(256, ((stain >>> 24) * strength + 128) >> 8);
      if (!share) continue;
      const redAndBlue = Math.imul(pixel & RED_AND_BLUE, 256 - share) + Math.imul(stain & RED_AND_BLUE, share);
      const green = (pixel & GREEN) * (256 - share) + (stain & GREEN) * share;
      pixels[at] =
        (pixel & ALPHA) | (((redAndBlue + 0x800080) >> 8) & RED_AND_BLUE) | (((green + 0x8000) >> 8) & GREEN);
    }
  }
}
