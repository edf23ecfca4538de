import { type Brush, newBrush, outline } from '../../paint';
import type { Point } from '../../projection';

/** A picture, and the pixel in it that stands on the ground. */
export interface Sprite {
  picture: OffscreenCanvas;
  anchor: Point;
}

/** Whether there is paint so many pixels from the anchor. */
export const isPainted = ({ picture, anchor }: Sprite, x: number, y: number) =>
  Boolean(picture.getContext('2d')?.getImageData(anchor.x + x, anchor.y + y, 1, 1).data[3]);

function paintedBounds(brush: Brush) {
  const { width, height } = brush.canvas;
  const pixels = new Uint32Array(brush.getImageData(0, 0, width, height).data.buffer);
  const bounds = { left: width, right: 0, top: height, bottom: 0 };
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && pixels[row + first] === 0) first++;
    if (first === width) continue;
    let last = width;
    while (pixels[row + last - 1] === 0) last--;
    bounds.left = Math.min(bounds.left, first);
    bounds.right = Math.max(bounds.right, last);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = y + 1;
  }
  return bounds;
}

/** Crops a drawing to what is painted and outlines it. The brush's origin becomes the anchor. */
export function cutOut(source: Brush, outlineWidth: number): Sprite {
  const { left, right, top, bottom } = paintedBounds(source);
  const margin = Math.ceil(outlineWidth) + 1;
  const brush = newBrush(right - left + margin * 2, bottom - top + margin * 2);
  brush.drawImage(source.canvas, margin - left, margin - top);
  // Whole-pixel stamps are several times quicker, and a thin line hides their steps.
  brush.imageSmoothingEnabled = outlineWidth > 2;
  if (outlineWidth) outline(brush, outlineWidth);
  const { e: x, f: y } = source.getTransform();
  return { picture: brush.canvas, anchor: { x: x + margin - left, y: y + margin - top } };
}
