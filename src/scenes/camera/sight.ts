import type Phaser from 'phaser';
import type { Bounds } from '../../art/geometry';
import type { Point } from '../../art/projection';

/** Screen pixels staged beyond the view, since the camera may move again before the frame is drawn. */
export const STAGE_MARGIN = 48;

/** What a camera takes in: a point of the picture, and so many device pixels around it. */
export interface Sight extends Point {
  width: number;
  height: number;
  zoom: number;
  margin?: number;
}

/** The camera's own `worldView` is a frame behind, and empty before the first. */
export function sightOf({ cameras }: Phaser.Scene): Sight {
  const { scrollX, scrollY, width, height, zoom } = cameras.main;
  return { x: scrollX + width / 2, y: scrollY + height / 2, width, height, zoom };
}

export function boundsInSight({ x, y, width, height, zoom, margin = STAGE_MARGIN }: Sight): Bounds {
  const [aside, above] = [width, height].map((side) => (side / 2 + margin) / zoom);
  return { left: x - aside, top: y - above, right: x + aside, bottom: y + above };
}
