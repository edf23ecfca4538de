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
  const sample = (index: number) => {
    samples[index] ??= lightAt(
      left + firstX + (index % columns) * step,
      top + firstY + Math.floor(index / columns) * step,
    );
    return samples[index];
  };

  for (let y = 0; y < height; y++) {
    const row = Math.floor((y - firstY) / step);
    const down = (y - firstY) / step - row;
    for (let blockX = firstX, index = row * columns; blockX < width; blockX += step, index++) {
      let x = Math.max(0, blockX);
      let at = (y * width + x) * 4;
      const end = (y * width + Math.min(width, blockX + step)) * 4;
      // Empty blocks are never sampled, and much of a skewed painting's rectangle is empty.
      for (; at < end && !data[at + 3]; at += 4) x++;
      if (at === end) continue;
      const upperLeft = sample(index);
      const upperRight = sample(index + 1);
      const lowerLeft = sample(index + columns);
      const lowerRight = sample(index + columns + 1);
      for (let channel = 0; channel < 3; channel++) {
        const start = upperLeft[channel] + (lowerLeft[channel] - upperLeft[channel]) * down;
        const slope = (upperRight[channel] + (lowerRight[channel] - upperRight[channel]) * down - start) / step;
        for (let byte = at + channel, gain = start + slope * (x - blockX); byte < end; byte += 4, gain += slope)
          data[byte] *= gain;
      }
    }
  }
}
