// Channels and pits: their surfaces, their far banks, and where they spill off the board.
import { type Cell, floorAt, NOWHERE, SIDES, shifted } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, mix, PALETTE, path, quad, rect, scoped } from '../../paint';
import { WALL_FACES, type WallFace } from '../layout/bays';
import { liquidIn } from '../layout/beds';
import type { Site } from '../layout/site';
import type { Easel } from '../light/Easel';
import { cascade } from '../materials/liquid';
import { pipe, plate } from '../materials/metal';
import { fade } from '../materials/stains';
import { cornerOf, moved, TEXELS } from '../space';
import type { Liquid } from '../themes';
import { alongSide, inCell } from './floor';

/** How far down a dry pit can be seen, in cells. */
const SHAFT = 1.9;

/** How far below the floor a ground cell's surface lies. */
export function sunkAt({ beds, style }: Site, cell: Cell) {
  if (cell === NOWHERE || beds[cell] === 'solid') return 0;
  return liquidIn(beds[cell], style)?.sunk ?? SHAFT;
}

function paintSurface(easel: Easel, cells: Cell[], liquid: Liquid) {
  const { site } = easel;
  const { terrain, beds } = site;
  easel.unlit('top', [0, 0, -liquid.sunk], (brush) => {
    const squares = cells.map((cell) => {
      const [x, y] = cornerOf(terrain, cell);
      return quad(x * TEXELS, y * TEXELS, TEXELS, TEXELS);
    });
    // The liquid itself moves, so it is drawn beneath the ground and seen through this hole.
    scoped(brush, () => {
      brush.globalCompositeOperation = 'destination-out';
      path(brush, squares.join(''), PALETTE.ink);
    });
    for (const cell of cells) {
      inCell(brush, site, cell, () => {
        if (floorAt(terrain, cell).id === 'grating') rect(brush, 0, 0, TEXELS, TEXELS, alpha(liquid.crust, 0.5));
        const shore = fade(brush, 0, 24, liquid.crust, [0.8, 0.25, 0]);
        for (const side of SIDES.filter((toward) => beds[shifted(terrain, cell, ...toward)] === 'solid'))
          alongSide(brush, side, () => rect(brush, 0, 0, TEXELS, 24, shore));
      });
    }
  });
}

function paintBank(easel: Easel, cell: Cell, face: WallFace) {
  const { site } = easel;
  const { terrain, style } = site;
  const behind = face === 'left' ? shifted(terrain, cell, 0, -1) : shifted(terrain, cell, -1, 0);
  const top = sunkAt(site, behind);
  const drop = sunkAt(site, cell) - top;
  if (drop <= 0) return;
  const luck = new Luck(site.seed, 'bank', face, cell);
  const origin = moved(cornerOf(terrain, cell), 0, face === 'left' ? 0 : 1, -top);
  const liquid = liquidIn(site.beds[cell], style);
  const upstream = liquidIn(site.beds[behind], style);
  if (upstream)
    return easel.unlit(face, origin, (brush) => cascade(brush, luck, 0, 0, TEXELS, drop * TEXELS, upstream));
  easel.finish = { fill: liquid ? 0 : 0.8, grime: 0.7, small: true };
  easel.lit(face, origin, 1, drop, (brush, width, height) => {
    for (const y of steps(0, height, 38))
      for (const x of [0, 30]) plate(brush, x, y, 30, Math.min(38, height - y), mix(PALETTE.iron, PALETTE.dark, 0.4));
    if (!liquid) pipe(brush, `M0,26H${width}`, 8, style.pipes[2]);
  });
  easel.unlit(face, origin, (brush) => {
    const height = drop * TEXELS;
    const depths = liquid
      ? fade(brush, 0, height, liquid.crust, [0.55, 0.3])
      : fade(brush, 0, height, PALETTE.void, [0, 0.7, 1]);
    rect(brush, 0, 0, TEXELS, height + (liquid ? 0 : 4), depths);
    if (liquid) rect(brush, 0, height - 1.5, TEXELS, 2, mix(liquid.body, liquid.bright, 0.5));
  });
}

/** Deepest first, so that each level covers what it should of the one below. */
export function paintHollows(easel: Easel, cells: Cell[]) {
  const { beds, style } = easel.site;
  for (const bed of ['pit', 'sludge'] as const) {
    const hollow = cells.filter((cell) => beds[cell] === bed);
    const liquid = liquidIn(bed, style);
    if (liquid && hollow.length) paintSurface(easel, hollow, liquid);
    for (const cell of hollow) for (const face of WALL_FACES) paintBank(easel, cell, face);
  }
}
