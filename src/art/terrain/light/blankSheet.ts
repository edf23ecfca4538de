import { type Brush, newBrush } from '../../paint';

const SMALLEST = 128;
const sheets = new Map<string, Brush>();

/**
 * A cleared canvas, clipped to the given size, which is good until the next call for the same use. They are kept
 * because in Chromium a worker that makes or resizes a canvas waits for the main thread, for up to a frame each time.
 */
export function blankSheet(use: 'picture' | 'layer', width: number, height: number) {
  const side = Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(Math.max(width, height))));
  const brush = sheets.get(use + side) ?? newBrush(side, side);
  sheets.set(use + side, brush);
  brush.reset();
  brush.lineJoin = 'round';
  brush.rect(0, 0, width, height);
  brush.clip();
  return brush;
}

/** Makes those that any board needs, while the main thread has time to answer. */
export function stockSheets() {
  for (const side of [SMALLEST, 256, 512]) for (const use of ['picture', 'layer'] as const) blankSheet(use, side, side);
}
