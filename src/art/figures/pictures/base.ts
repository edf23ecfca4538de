import type { SideShape } from '../../../content/look';
import { creatureOf } from '../../creatures/catalogue';
import { alpha, type Brush, clipped, line, oval, PALETTE, path, scoped, tone } from '../../paint';
import type { Appearance } from '../appearance';

/** Half the width of a base, in figure units. */
export const BASE_RADIUS = 64;
/** The floor is seen at the slant of the tiles. */
export const BASE_SQUASH = 0.5;

const CORNERS: Record<Exclude<SideShape, 'circle'>, string> = {
  diamond: '1.2,0 0,1.2 -1.2,0 0,-1.2',
  square: '0.86,-0.82 0.86,0.82 -0.86,0.82 -0.86,-0.82',
  hexagon: '1.1,0 0.55,0.92 -0.55,0.92 -1.1,0 -0.55,-0.92 0.55,-0.92',
};

/** The base's outline as path data, `size` times as wide and `drop` units lower. */
export function baseOutline(shape: SideShape, size = 1, drop = 0) {
  const radius = BASE_RADIUS * size;
  if (shape === 'circle') return oval(0, drop, radius, radius * BASE_SQUASH);
  const corners = CORNERS[shape].split(' ').map((corner) => corner.split(',').map(Number));
  return `M${corners.map(([x, y]) => `${x * radius},${y * radius * BASE_SQUASH + drop}`).join('L')}Z`;
}

export const footprintOf = ({ look }: Appearance) => creatureOf(look)?.footprint ?? 1;

export function drawBase(brush: Brush, appearance: Appearance) {
  scoped(brush, () => {
    brush.scale(footprintOf(appearance), footprintOf(appearance));
    drawPlinth(brush, appearance);
  });
}

function drawPlinth(brush: Brush, { shape, livery }: Appearance) {
  const depths = Array.from({ length: 14 }, (_, layer) => 7 - layer / 2);
  for (const size of [1.08, 1.16]) path(brush, baseOutline(shape, size, 7), alpha(PALETTE.ink, 0.3));
  for (const drop of [...depths, 0]) line(brush, baseOutline(shape, 1, drop), PALETTE.ink, 5);
  for (const drop of depths) path(brush, baseOutline(shape, 1, drop), tone(livery.base, -0.45));
  path(brush, baseOutline(shape), tone(livery.base, 0.08));
  const deck = baseOutline(shape, 0.8);
  path(brush, deck, '#48535a', PALETTE.ink, 2);
  clipped(brush, deck, () => {
    line(brush, 'M-60,-24L60,36M-44,34L70,-23', PALETTE.ink, 1.5);
    line(brush, 'M-60,-22L60,38M-44,36L70,-21', '#6d797f', 1);
    path(brush, oval(2, 1, 44, 14), alpha(PALETTE.ink, 0.42));
  });
}
