import type { Brush } from '../paint';

/** Laid over itself, a picture regains the contrast that its glows washed out. */
export function deepened(brush: Brush) {
  brush.resetTransform();
  brush.globalCompositeOperation = 'overlay';
  brush.globalAlpha = 0.4;
  brush.drawImage(brush.canvas, 0, 0);
  return brush.canvas;
}
