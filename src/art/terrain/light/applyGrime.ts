// Rust and soot, mixed into the pixels directly: a skewed canvas pattern costs several times as much.
import { rough } from '../materials/noise';

const SIZE = 512;
const LEVELS = 256;
type Stain = readonly [red: number, green: number, blue: number, opacity: number];

/** Cut at hard thresholds, so that it reads as brushwork and not as fog. */
function stainAt(level: number): Stain {
  if (level < 0.45) return [12, 14, 16, level < 0.37 ? 0.37 : 0.18];
  if (level < 0.615) return [110, 70, 40, level < 0.57 ? 0 : 0.24];
  return level < 0.66 ? [132, 66, 28, 0.59] : [84, 36, 16, 0.75];
}
const stains = Float32Array.from(Array.from({ length: LEVELS }, (_, level) => stainAt(level / LEVELS)).flat());

const field = new Uint8Array(SIZE * SIZE);
for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) field[y * SIZE + x] = rough(x / SIZE, y / SIZE) * LEVELS;

/** `toField` takes a pixel of the picture to a place in the endless field of grime. */
export function applyGrime({ data, width, height }: ImageData, toField: DOMMatrix, amount: number) {
  const { a: acrossX, b: acrossY, c: downX, d: downY, e: originX, f: originY } = toField;
  const wrap = SIZE - 1;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (!data[at + 3]) continue;
      // In 256ths of a texel, so that whole numbers do the interpolation.
      const fieldX = ((originX + x * acrossX + y * downX) * 256) | 0;
      const fieldY = ((originY + x * acrossY + y * downY) * 256) | 0;
      const left = (fieldX >> 8) & wrap;
      const right = (left + 1) & wrap;
      const top = ((fieldY >> 8) & wrap) * SIZE;
      const bottom = (((fieldY >> 8) + 1) & wrap) * SIZE;
      const upper = (field[top + left] << 8) + (field[top + right] - field[top + left]) * (fieldX & 255);
      const lower = (field[bottom + left] << 8) + (field[bottom + right] - field[bottom + left]) * (fieldX & 255);
      const stain = (((upper << 8) + (lower - upper) * (fieldY & 255)) >> 16) * 4;
      const opacity = stains[stain + 3] * amount;
      if (!opacity) continue;
      data[at] += (stains[stain] - data[at]) * opacity;
      data[at + 1] += (stains[stain + 1] - data[at + 1]) * opacity;
      data[at + 2] += (stains[stain + 2] - data[at + 2]) * opacity;
    }
  }
}
