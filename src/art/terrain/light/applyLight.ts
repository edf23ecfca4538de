import type { Vector } from '../space';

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
  const sample = (x: number, y: number) => {
    const index = ((y - firstY) / step) * columns + (x - firstX) / step;
    samples[index] ??= lightAt(left + x, top + y);
    return samples[index];
  };

  for (let blockY = firstY; blockY < height; blockY += step) {
    for (let blockX = firstX; blockX < width; blockX += step) {
      const fromX = Math.max(0, blockX);
      const toX = Math.min(width, blockX + step);
      // Empty blocks are never sampled, and most of a skewed painting's rectangle is empty.
      let corners: Vector[] | undefined;
      for (let y = Math.max(0, blockY); y < Math.min(height, blockY + step); y++) {
        const down = (y - blockY) / step;
        for (let x = fromX, at = (y * width + x) * 4; x < toX; x++, at += 4) {
          if (!data[at + 3]) continue;
          corners ??= [
            sample(blockX, blockY),
            sample(blockX + step, blockY),
            sample(blockX, blockY + step),
            sample(blockX + step, blockY + step),
          ];
          const across = (x - blockX) / step;
          for (let channel = 0; channel < 3; channel++) {
            const upper = corners[0][channel] + (corners[1][channel] - corners[0][channel]) * across;
            const lower = corners[2][channel] + (corners[3][channel] - corners[2][channel]) * across;
            data[at + channel] *= upper + (lower - upper) * down;
          }
        }
      }
    }
  }
}
