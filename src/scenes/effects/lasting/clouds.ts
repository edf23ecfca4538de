// Smoke is a column on each cell, sorted among the figures and the scenery.
import { depth, type Point } from '../../../art/projection';
import type { World } from '../../../battle/world';
import { cellsUnder } from '../../../board/templates';
import type { Cell } from '../../../board/terrain';
import type { Viewpoint } from '../../Viewpoint';
import { easeOut } from '../effect';
import { puff, RADIUS } from '../pictures';
import type { Presence, Presences } from './presence';

const PUFFS = 3;
const RISE = { ms: 7000, px: 66 };
const COLOURS = ['#8f9aa2', '#a9b2b7', '#9aa5ad'];
/** How far from the foot of a column the feet of a fighter whom it hides can be. */
const VEIL_PX = { aside: 40, behind: 60, before: 8 };

export const smokyCells = ({ terrain, clouds }: World) => [
  ...new Set(clouds.flatMap(({ at, radius }) => cellsUnder(terrain, { shape: 'blast', size: radius }, at, at))),
];

export const isVeiled = (feet: Point, smoke: Point) =>
  Math.abs(feet.x - smoke.x) < VEIL_PX.aside && feet.y > smoke.y - VEIL_PX.behind && feet.y < smoke.y + VEIL_PX.before;

const column = (cell: Cell, view: Viewpoint): Presence => ({
  fadeMs: 600,
  order(topStorey) {
    const spot = view.spotOf(cell);
    return spot.storey <= topStorey ? depth.standing(spot) + 0.3 : undefined;
  },
  draw(pad, time, strength) {
    const { x, y } = view.pointIn(cell);
    const size = 0.6 + 0.4 * easeOut(strength);
    pad.stamp(puff(COLOURS[0], cell), { x, y: y - 12 }, [(62 * size) / RADIUS, (40 * size) / RADIUS], 0.7 * strength);
    for (let index = 0; index < PUFFS; index++) {
      const age = (time / RISE.ms + index / PUFFS + cell * 0.618) % 1;
      const at = { x: x + Math.sin(age * 4 + cell + index * 2) * 13, y: y - 16 - age * RISE.px * size };
      const opacity = 0.72 * strength * Math.min(1, age * 6, (1 - age) * 3);
      pad.stamp(puff(COLOURS[index], cell + index), at, ((40 + age * 14) * size) / RADIUS, opacity, (age - 0.5) * 0.7);
    }
  },
});

export const cloudsOver = (cells: readonly Cell[], view: Viewpoint): Presences =>
  cells.map((cell) => [`smoke ${cell}`, column(cell, view)]);
