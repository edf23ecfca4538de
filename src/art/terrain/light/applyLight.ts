import type { Vector } from '../space';

const ALPHA = 0xff << 24;

/** In 65,536ths, so that whole numbers do the work on each pixel. */
const gainAt = (upper: number, lower: number, down: number) => ((upper + (lower - upper) * down) * 65_536) | 0;
const lit = (channel: number, gain: number) => Math.min(255, (Math.imul(channel & 255, gain) + 32_768) >> 16);

function isBlank(pixels: Int32Array, start: number, end: number) {
  for (let at = start; at < end; at++) if (pixels[at]) return false;
  return true;
}

/**
 * Multiplies a picture by light that is sampled every `step` pixels and interpolated. The picture's corner is at
 * (left, top) in a grid of pixels shared by all pictures, so that neighbours take the same samples.
 */
export function applyLight(
  { data, width, height }: ImageData,
  left: number,
  top: number,
  step: number,
  lightAt: (x: number, y: number) => Vector,
) {
  const firstX = Math.floor(left / step) * step - left;
  const firstY = Math.floor(top / step) * step - top;
  const columns = Math.ceil((width - firstX) / step) + 1;
  const samples = new Array<Vector | undefined>(columns * (Math.ceil((height - firstY) / step) + 1));
  const sample = (index: number) => {
    samples[index] ??= lightAt(
      left + firstX + (index % columns) * step,
      top + firstY + Math.floor(index / columns) * step,
    );
    return samples[index];
  };

  const pixels = new Int32Array(data.buffer);
  for (let blockY = firstY, row = 0; blockY < height; blockY += step, row++) {
    const endY = Math.min(height, blockY + step);
    for (let blockX = firstX, index = row * columns; blockX < width; blockX += step, index++) {
      const startX = Math.max(0, blockX);
      const endX = Math.min(width, blockX + step);
      let y = Math.max(0, blockY);
      // Empty blocks are never sampled, and much of a skewed painting's rectangle is empty.
      while (y < endY && isBlank(pixels, y * width + startX, y * width + endX)) y++;
      if (y === endY) continue;
      const upperLeft = sample(index);
      const upperRight = sample(index + 1);
      const lowerLeft = sample(index + columns);
      const lowerRight = sample(index + columns + 1);
      for (; y < endY; y++) {
        const down = (y - blockY) / step;
        let red = gainAt(upperLeft[0], lowerLeft[0], down);
        let green = gainAt(upperLeft[1], lowerLeft[1], down);
        let blue = gainAt(upperLeft[2], lowerLeft[2], down);
        const toRed = ((gainAt(upperRight[0], lowerRight[0], down) - red) / step) | 0;
        const toGreen = ((gainAt(upperRight[1], lowerRight[1], down) - green) / step) | 0;
        const toBlue = ((gainAt(upperRight[2], lowerRight[2], down) - blue) / step) | 0;
        red += toRed * (startX - blockX);
        green += toGreen * (startX - blockX);
        blue += toBlue * (startX - blockX);
        for (let at = y * width + startX, end = y * width + endX; at < end; at++) {
          const pixel = pixels[at];
          pixels[at] =
            (pixel & ALPHA) | (lit(pixel >> 16, blue) << 16) | (lit(pixel >> 8, green) << 8) | lit(pixel, red);
          red += toRed;
          green += toGreen;
          blue += toBlue;
        }
      }
    }
  }
}
