// What floors have in common on every storey. A cell is painted with its corner at (0, 0).
import {
  type Cell,
  canStand,
  floorAt,
  NOWHERE,
  pieceAt,
  SIDES,
  shifted,
  storeyOf,
  type Terrain,
} from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import { steps } from '../../numbers';
import { alpha, type Brush, line, PALETTE, path, rect, scoped, tone } from '../../paint';
import { type Ground, luckAt } from '../layout/ground';
import { dropsAway, isWall, ladderArrives } from '../layout/shapes';
import type { Site } from '../layout/site';
import type { Easel } from '../light/Easel';
import { hazard, plate } from '../materials/metal';
import { pave } from '../materials/paving';
import { cornerOf, TEXELS } from '../space';
import { PRIZE_GOLD } from '../themes';

const CROWN = 'M-13,9L-15,-8L-7,-1L0,-12L7,-1L15,-8L13,9Z';

/** Turns the cell so that the given side runs along the top, with y leading inward. */
export function alongSide(brush: Brush, [dx, dy]: Direction, draw: () => void) {
  scoped(brush, () => {
    brush.transform(-dy, dx, -dx, -dy, TEXELS / 2, TEXELS / 2);
    brush.translate(-TEXELS / 2, -TEXELS / 2);
    draw();
  });
}

/** Moves the brush from the board's corner to a cell's. */
export function inCell(brush: Brush, { terrain }: Ground, cell: Cell, draw: () => void) {
  const [x, y] = cornerOf(terrain, cell);
  scoped(brush, () => {
    brush.translate(x * TEXELS, y * TEXELS);
    draw();
  });
}

export function paintPlate(brush: Brush, site: Site, cell: Cell) {
  const { terrain, style } = site;
  if (isWall(terrain, cell)) return rect(brush, -1, -1, TEXELS + 2, TEXELS + 2, PALETTE.dark);
  pave(brush, luckAt(site, 'floor', cell), style);
  // Each storey is paler than the one below.
  const storey = storeyOf(terrain, cell);
  if (storey) rect(brush, 1, 1, TEXELS - 2, TEXELS - 2, alpha(PALETTE.bone, 0.06 + storey * 0.05));
  for (const side of SIDES) {
    if (dropsAway(terrain, cell, ...side) || floorAt(terrain, shifted(terrain, cell, ...side)).id === 'sludge') {
      alongSide(brush, side, () => {
        for (const x of [0, 30]) plate(brush, x, 0, 30, 9, style.stone);
      });
    }
  }
}

function paintPrize(brush: Brush, { terrain, prize }: Site, cell: Cell) {
  // A grating's bars would break up the emblem.
  rect(
    brush,
    1,
    1,
    TEXELS - 2,
    TEXELS - 2,
    floorAt(terrain, cell).id === 'grating' ? '#4a3410c0' : alpha(PRIZE_GOLD, 0.17),
  );
  const borders = SIDES.filter((side) => !prize.has(shifted(terrain, cell, ...side)));
  for (const side of borders) alongSide(brush, side, () => rect(brush, 0, 0, TEXELS, 10, '#1c1406'));
  for (const side of borders) {
    alongSide(brush, side, () => {
      rect(brush, -0.5, 1, TEXELS + 1, 4.5, PRIZE_GOLD);
      const teeth = steps(0, TEXELS, 10).map((x) => `M${x},5h10l-5,5Z`);
      path(brush, teeth.join(''), tone(PRIZE_GOLD, -0.2));
    });
  }
  if (!canStand(terrain, cell)) return;
  scoped(brush, () => {
    // Turned to stand upright on the screen.
    brush.transform(0.7, -0.7, 0.95, 0.95, TEXELS / 2, TEXELS / 2);
    path(brush, CROWN, alpha(PRIZE_GOLD, 0.85), '#1c1406a0', 1.5);
  });
}

function isUnrailedDrop(terrain: Terrain, cell: Cell, side: Direction) {
  const groundEdge = storeyOf(terrain, cell) === 0 && shifted(terrain, cell, ...side) === NOWHERE;
  const open = floorAt(terrain, cell).id === 'plate' && !isWall(terrain, cell);
  return open && !groundEdge && dropsAway(terrain, cell, ...side);
}

/** The paint that tells a player something, and so ignores the light: unrailed drops, prize ground and ladders. */
export function paintMarkings(easel: Easel, cell: Cell) {
  const { site } = easel;
  const { terrain } = site;
  const ladders = SIDES.filter(
    (side) => pieceAt(terrain, cell).climbs?.join() === side.join() || ladderArrives(terrain, cell, ...side),
  );
  const drops = SIDES.filter((side) => isUnrailedDrop(terrain, cell, side));
  if (!ladders.length && !drops.length && !site.prize.has(cell)) return;
  easel.unlit('top', cornerOf(terrain, cell), (brush) => {
    for (const side of drops) {
      alongSide(brush, side, () => {
        brush.globalAlpha = 0.66;
        hazard(brush, 0, 0, TEXELS, 7);
      });
    }
    if (site.prize.has(cell)) paintPrize(brush, site, cell);
    for (const side of ladders) {
      alongSide(brush, side, () => {
        const chevrons = 'M19,21l11,-8l11,8M19,31l11,-8l11,8';
        line(brush, chevrons, alpha(PALETTE.ink, 0.5), 6);
        line(brush, chevrons, alpha(PALETTE.bone, 0.6), 3);
      });
    }
  });
}
