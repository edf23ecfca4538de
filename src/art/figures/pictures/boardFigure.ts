// Pictures for the board, baked finer than they are shown so that they stay sharp when zoomed.

import { creatureOf } from '../../creatures/catalogue';
import { lerp } from '../../numbers';
import { alpha, line, newBrush, outline, rect, silhouette, tone } from '../../paint';
import type { Appearance } from '../appearance';
import { buildOf } from '../body/physique';
import { crownOf } from '../heads/catalogue';
import { fallenOf, HEAD_SCALE, HIP_HEIGHT, lowered, type Pose } from '../posing/skeleton';
import { BASE_RADIUS, baseOutline, drawBase, footprintOf } from './base';
import type { Sprite } from './cutOut';

export const BOARD_DETAIL = 2;
/** Pixels to the figure unit for a base, which is one size for everyone. */
export const BASE_SCALE = 0.5;
const TALLEST_PX = 102;
/** Keeps a body on the floor within its own tile. */
const FALLEN_SIZE = 0.86;

/** Pixels to the figure unit. A bigger build stands taller, until its headgear would near the deck above. */
export function statureOf({ look }: Appearance, pose: Pose) {
  if (creatureOf(look)) return BASE_SCALE;
  const physique = buildOf(look);
  const height = crownOf(look) * HEAD_SCALE - physique.head.y - lowered(-HIP_HEIGHT, physique);
  return (
    lerp(1, FALLEN_SIZE, fallenOf(pose)) *
    Math.min(
      (0.46 + look.bulk * 0.05) * physique.size,
      (look.species ? TALLEST_PX * physique.size : TALLEST_PX) / height,
    )
  );
}

/** A whole side shares one picture of its base. */
export const baseKeyOf = (appearance: Appearance, rimOnly: boolean) =>
  `${appearance.shape} ${appearance.livery.base} ${footprintOf(appearance)} ${rimOnly}`;

/** The base, or for the x-ray view only its rim. */
export function baseSprite(appearance: Appearance, rimOnly: boolean): Sprite {
  const scale = BASE_SCALE * BOARD_DETAIL;
  const footprint = footprintOf(appearance);
  const anchor = { x: BASE_RADIUS * 1.5 * scale * footprint, y: BASE_RADIUS * 0.75 * scale * footprint };
  const brush = newBrush(anchor.x * 2, anchor.y * 2.2);
  brush.setTransform(scale, 0, 0, scale, anchor.x, anchor.y);
  // Dashed, so that a hidden fighter does not seem to stand on what hides it.
  brush.setLineDash(rimOnly ? [9, 11] : []);
  if (rimOnly) line(brush, baseOutline(appearance.shape, 0.92 * footprint), alpha(appearance.livery.base, 0.8), 5);
  else drawBase(brush, appearance);
  return { picture: brush.canvas, anchor };
}

/** Drained of light, for a body that is out of the fight. */
export function dimmed({ picture, anchor }: Sprite): Sprite {
  const brush = newBrush(picture.width, picture.height);
  brush.drawImage(picture, 0, 0);
  brush.globalCompositeOperation = 'source-atop';
  rect(brush, 0, 0, picture.width, picture.height, alpha('#141c22', 0.46));
  return { picture: brush.canvas, anchor };
}

/** Dark, solid and barred with shadow, for one whom the enemy has not spotted. An x-ray is bright and hollow. */
export function shrouded({ picture, anchor }: Sprite): Sprite {
  const { width, height } = picture;
  const brush = newBrush(width, height);
  brush.drawImage(picture, 0, 0);
  brush.globalCompositeOperation = 'source-atop';
  rect(brush, 0, 0, width, height, alpha('#2a2866', 0.3));
  for (let y = 0; y < height + width; y += 14)
    line(brush, `M0,${y}L${width},${y - width / 2}`, alpha('#05040f', 0.3), 5);
  brush.globalCompositeOperation = 'source-over';
  outline(brush, 2, '#c9c2ff');
  return { picture: brush.canvas, anchor };
}

/** A see-through copy in one colour, with a bright rim and a trace of the drawing. */
export function xRay({ picture, anchor }: Sprite, colour: string): Sprite {
  const brush = newBrush(picture.width, picture.height);
  const core = newBrush(picture.width, picture.height);
  core.drawImage(picture, 0, 0);
  core.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [
    [3, 0],
    [-3, 0],
    [0, 3],
    [0, -3],
  ])
    core.drawImage(picture, x, y);
  brush.drawImage(silhouette(picture, tone(colour, 0.35)), 0, 0);
  brush.globalCompositeOperation = 'destination-out';
  brush.drawImage(core.canvas, 0, 0);
  core.globalCompositeOperation = 'source-atop';
  rect(core, 0, 0, picture.width, picture.height, alpha(colour, 0.55));
  brush.globalCompositeOperation = 'destination-over';
  brush.globalAlpha = 0.68;
  brush.drawImage(core.canvas, 0, 0);
  return { picture: brush.canvas, anchor };
}
