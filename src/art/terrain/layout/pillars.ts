import { cellAt, floorAt, shifted, type Terrain } from '../../../board/terrain';
import { steps } from '../../numbers';
import { cellsAround, hasFloor, isWall } from './shapes';

/** One storey's length of a pillar. */
export interface Pillar {
  x: number;
  y: number;
  storey: number;
  /** Whether it ends on a floor, rather than on more pillar or down in a pit or channel. */
  footed: boolean;
}

const SPACING = 4;
const INSET = 0.12;

function pillarAt(terrain: Terrain, x: number, y: number, deck: number): Pillar[] {
  const around = cellsAround(terrain, x, y, deck);
  const carried = around.filter((cell) => hasFloor(terrain, cell));
  const wanted = carried.length === 1 || (carried.length === 2 && (x + y) % SPACING === 0);
  const midFloor = carried.length === 4 && x % SPACING === 0 && y % SPACING === 0;
  if (!wanted && !midFloor) return [];
  if (around.some((cell) => isWall(terrain, shifted(terrain, cell, 0, 0, -1)))) return [];
  const quarter = around.indexOf(carried[0]);
  const spot = { x: x + (quarter % 2 ? INSET : -INSET), y: y + (quarter > 1 ? INSET : -INSET) };
  const lengths: Pillar[] = [];
  for (let storey = deck - 1; storey >= 0 && !lengths.at(-1)?.footed; storey--) {
    const under = cellAt(terrain, Math.floor(spot.x), Math.floor(spot.y), storey);
    const footed = hasFloor(terrain, under) && (storey > 0 || floorAt(terrain, under).id !== 'sludge');
    lengths.push({ ...spot, storey, footed });
  }
  return lengths;
}

/** Pillars stand at grid points, out of the fighters' way, wherever no wall carries a raised floor. */
export const findPillars = (terrain: Terrain): Pillar[] =>
  steps(1, terrain.storeys).flatMap((deck) =>
    steps(0, terrain.height + 1).flatMap((y) =>
      steps(0, terrain.width + 1).flatMap((x) => pillarAt(terrain, x, y, deck)),
    ),
  );
