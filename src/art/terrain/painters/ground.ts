import { type Cell, floorAt, type Terrain } from '../../../board/terrain';
import { type Bounds, overlap } from '../../geometry';
import { steps } from '../../numbers';
import { type Brush, onPaint, PALETTE } from '../../paint';
import { TILE_WIDTH } from '../../projection';
import { WALL_FACES } from '../layout/bays';
import type { Subjects } from '../layout/part';
import { UNDERSIDE } from '../layout/parts';
import type { Easel } from '../light/Easel';
import { boundsOf, cornerOf } from '../space';
import type { Style } from '../themes';
import { paintBackWall } from './backWall';
import { DECAL_REACH, paintSpills, paintStencils } from './decals';
import { paintDeck } from './deck';
import { inCell, paintMarkings, paintPlate } from './floor';
import { paintHollows } from './hollows';
import { paintUnderside } from './underside';

const GRIME: Record<Style['paving'], number> = { plates: 0.85, slabs: 0.5, treads: 0.85, ash: 0.35 };

/** The ground cells that come within `margin` pixels of a chunk, or do so up to `below` cells under the floor. */
function cellsNear(terrain: Terrain, chunk: Bounds, margin: number, below = 0): Cell[] {
  return steps(0, terrain.width * terrain.height).filter((cell) => {
    const [x, y] = cornerOf(terrain, cell);
    return overlap(chunk, boundsOf([x, y, -below, 1, 1, below], margin));
  });
}

/** One rectangle of all that never comes in front of a fighter, opaque but for its liquids. */
export function paintGround(easel: Easel, { chunk }: Subjects['ground']) {
  const { site } = easel;
  const { terrain, board, origins } = site;
  const cells = cellsNear(terrain, chunk, 2);
  const overhead = cellsNear(terrain, chunk, 2, UNDERSIDE);
  const decalled = cellsNear(terrain, chunk, (DECAL_REACH * TILE_WIDTH) / 2);
  const paved = (list: Cell[], id: string) => list.filter((cell) => floorAt(terrain, cell).id === id);
  const paintDecals = (brush: Brush, list: Cell[], paint: typeof paintSpills) => {
    // Decals overlap, so every view must lay them in the same order.
    for (const cell of list.map((each) => origins[each]).sort((first, second) => first - second))
      inCell(brush, board, cell, () => paint(brush, board, cell));
  };

  easel.flood(PALETTE.void);
  paintHollows(easel, overhead);
  paintUnderside(easel, overhead);
  for (const face of WALL_FACES) paintBackWall(easel, face, chunk);
  for (const cell of paved(overhead, 'grating')) paintDeck(easel, { cell });
  if (!cells.length) return;
  easel.finish = { fill: 0.12, grime: GRIME[site.style.paving] };
  easel.lit('top', [0, 0, 0], terrain.width, terrain.height, (brush) => {
    for (const cell of paved(cells, 'plate')) inCell(brush, site, cell, () => paintPlate(brush, site, cell));
    onPaint(brush, () => {
      brush.setTransform(brush.getTransform().multiply(easel.fromBoard));
      paintDecals(brush, paved(decalled, 'plate'), paintStencils);
      paintDecals(brush, decalled, paintSpills);
    });
  });
  for (const cell of cells) if (floorAt(terrain, cell).id !== 'grating') paintMarkings(easel, cell);
}
