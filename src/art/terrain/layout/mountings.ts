// Lamps are hung, best places first, wherever no other is near.
import { floorAt, pieceAt, shifted } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { STOREY, turnedVector, type Vector } from '../space';
import { beforeBay, findBays } from './bays';
import type { Ground } from './ground';
import { glowOf, LAMP_HEIGHT, type Mounting, pieceLights } from './lamps';
import type { Pillar } from './pillars';
import { cellsAround, hasFloor, isWall } from './shapes';

/** The lower its rank, the better a place. It is passed over if another lamp is within its `spacing`. */
type Place = Omit<Mounting, 'gain'> & { rank: number; spacing: number };

const SPACING = { hanging: 5, post: 6.25, farSide: 3.9, fire: 0.75 };

const hanging = (at: Vector, rank: number, arm: Direction = [0, 0]): Place => ({
  at,
  arm,
  fixture: 'hanging',
  rank,
  spacing: SPACING.hanging,
});

const wallPlaces = (ground: Ground) =>
  findBays(ground)
    .filter((bay) => bay.storey < ground.terrain.storeys && !glowOf(bay).length)
    .map((bay) => ({
      ...hanging(beforeBay(bay, bay.span / 2, 0.34, LAMP_HEIGHT), bay.fitting === 'door' ? 0 : 1),
      onOuterWall: !bay.cells.length,
    }));

/** Grid points on firm, unroofed floor, beside a piece if possible, so that a post is in nobody's way. */
function postPlaces({ terrain, prize }: Ground) {
  return steps(0, terrain.storeys).flatMap((storey) =>
    steps(2, terrain.height - 1).flatMap((y) =>
      steps(2, terrain.width - 1).flatMap((x): Place[] => {
        const around = cellsAround(terrain, x, y, storey);
        const clear = around.every(
          (cell) =>
            floorAt(terrain, cell).id === 'plate' &&
            !isWall(terrain, cell) &&
            !prize.has(cell) &&
            !hasFloor(terrain, shifted(terrain, cell, 0, 0, 1)) &&
            pieceAt(terrain, cell).cover < 2,
        );
        if (!clear) return [];
        const at: Vector = [x, y, storey * STOREY + LAMP_HEIGHT];
        const rank = pieceAt(terrain, around[3]).passage === 'vault' ? 3 : 4;
        return [{ at, arm: [0.3, -0.3], fixture: 'post', rank, spacing: SPACING.post }];
      }),
    ),
  );
}

/** The opening view has the pick of the places. The walls that face away from it, seen from `opposite`, come last. */
export function hangLamps(board: Ground, opposite: Ground, pillars: Pillar[]): Mounting[] {
  const luck = new Luck(board.seed, 'lamps');
  const places = [
    ...wallPlaces(board),
    ...pillars.map(({ x, y, storey }) => hanging([x, y, storey * STOREY + LAMP_HEIGHT - 0.1], 2, [0.3, 0.3])),
    ...postPlaces(board),
    ...wallPlaces(opposite).map((place) => ({
      ...place,
      at: turnedVector(board.terrain, 2, place.at),
      rank: place.rank + 5,
      spacing: SPACING.farSide,
    })),
  ]
    .map((place) => ({ ...place, rank: place.rank + luck.next() }))
    .sort((first, second) => first.rank - second.rank);

  const fires = pieceLights(board);
  const lamps: Mounting[] = [];
  for (const place of places) {
    const { at, spacing } = place;
    const within = (reach: number) => (other: { at: Vector }) =>
      (other.at[0] - at[0]) ** 2 + (other.at[1] - at[1]) ** 2 + ((other.at[2] - at[2]) * 1.9) ** 2 < reach ** 2;
    if (lamps.some(within(spacing)) || fires.some(within(spacing * SPACING.fire))) continue;
    lamps.push({ ...place, gain: luck.between(0.8, 1.05) });
  }
  return lamps;
}
