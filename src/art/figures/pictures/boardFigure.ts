// Pictures for the board, baked finer than they are shown so that they stay sharp when zoomed.
import { creatureOf } from '../../creatures/catalogue';
import { lerp } from '../../numbers';
import { alpha, line, newBrush } from '../../paint';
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
