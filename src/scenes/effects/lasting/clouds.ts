// Smoke is a column on each cell, sorted among the figures and the scenery.
import { easeOut } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import { cellsOfCloud, gasesIn } from '../../../battle/queries/gases';
import type { World } from '../../../battle/world';
import type { Cell } from '../../../board/terrain';
import { cloudColour } from '../../../present/clouds';
import type { Viewpoint } from '../../Viewpoint';
import { puff, RADIUS } from '../pictures';
import type { Presences } from './presence';
import { type Draw, inCell } from './presence';

const FADE_MS = 600;
const PUFFS = 3;
const RISE = { ms: 7000, px: 66 };
const SMOKE = { colours: ['#8f9aa2', '#a9b2b7', '#9aa5ad'], density: 1, height: 1 };
/** Gas lies low, and is thin enough to see a fighter through. */
const GAS = { density: 0.42, height: 0.55 };
/** How far from the foot of a column the feet of a fighter whom it hides can be. */
const VEIL_PX = { aside: 40, behind: 60, before: 8 };

export const smokyCells = (world: World) => [
  ...new Set(world.clouds.flatMap((cloud) => (cloud.gas ? [] : cellsOfCloud(world, cloud)))),
];

export const isVeiled = (feet: Point, smoke: Point) =>
  Math.abs(feet.x - smoke.x) < VEIL_PX.aside && feet.y > smoke.y - VEIL_PX.behind && feet.y < smoke.y + VEIL_PX.before;

function column(cell: Cell, view: Viewpoint, { colours, density, height } = SMOKE) {
  const draw: Draw = (pad, { x, y }, time, strength) => {
    const size = 0.6 + 0.4 * easeOut(strength);
    pad.stamp(
      puff(colours[0], cell),
      { x, y: y - 12 },
      [(62 * size) / RADIUS, (40 * size) / RADIUS],
      0.7 * density * strength,
    );
    for (let index = 0; index < PUFFS; index++) {
      const age = (time / RISE.ms + index / PUFFS + cell * 0.618) % 1;
      const at = { x: x + Math.sin(age * 4 + cell + index * 2) * 13, y: y - 16 - age * RISE.px * height * size };
      const opacity = 0.72 * density * strength * Math.min(1, age * 6, (1 - age) * 3);
      pad.stamp(
        puff(colours[index % colours.length], cell + index),
        at,
        ((40 + age * 14) * size) / RADIUS,
        opacity,
        (age - 0.5) * 0.7,
      );
    }
  };
  return inCell(view, cell, 0.3, draw, FADE_MS);
}

export const gasesOver = (world: World, view: Viewpoint): Presences =>
  gasesIn(world).flatMap((cloud) => {
    const colours = [cloudColour(cloud) ?? SMOKE.colours[0]];
    return cellsOfCloud(world, cloud).map((cell): Presences[number] => [
      `${cloud.gas.trait} ${cell}`,
      column(cell, view, { ...GAS, colours }),
    ]);
  });

export const cloudsOver = (cells: readonly Cell[], view: Viewpoint): Presences =>
  cells.map((cell) => [`smoke ${cell}`, column(cell, view)]);
