// Fires and signs always shine. Lamps are then hung, best places first, wherever no other is near.
import { floorAt, pieceAt, shifted } from '../../../board/terrain';
import { Luck } from '../Luck';
import { cornerOf, moved, STOREY, steps, type Vector } from '../space';
import { type Bay, beforeBay } from './bays';
import type { Pillar } from './pillars';
import { cellsAround, hasFloor, isWall } from './shapes';
import type { Ground } from './site';

export interface Lamp {
  at: Vector;
  light: Vector;
  range: number;
  /** What is drawn for it; a light without one comes from something else, or from far overhead. */
  fixture?: 'hanging' | 'post';
}

export const LAMP_HEIGHT = 1.58;
const LAMP_SPACING = 5;
const WORK_LIGHT_SPACING = 9;
const FIRELIGHT: Vector = [3.2, 1.45, 0.28];

const scaled = ([red, green, blue]: Vector, gain: number): Vector => [red * gain, green * gain, blue * gain];

function lightOf(colour: string, gain: number): Vector {
  const channel = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 1.5 * gain;
  return [channel(1), channel(3), channel(5)];
}

function glowOf(bay: Bay): Lamp[] {
  const at = beforeBay(bay, bay.span / 2, 0.7, 1);
  if (bay.fitting === 'neon' || bay.fitting === 'shop')
    return [{ at, light: lightOf(bay.neon, bay.storey ? 0.8 : 1.25), range: 3 }];
  if (bay.fitting === 'furnace') return [{ at, light: scaled(FIRELIGHT, 0.55), range: 2.9 }];
  if (bay.fitting === 'fan') return [{ at, light: [0.15, 0.6, 0.75], range: 2.6 }];
  return bay.liquid ? [{ at, light: scaled(bay.liquid.spill, 1.6), range: 3 }] : [];
}

function pieceLights({ terrain }: Ground): Lamp[] {
  return steps(0, terrain.pieces.length).flatMap((cell): Lamp[] => {
    const { id } = pieceAt(terrain, cell);
    const corner = cornerOf(terrain, cell);
    if (id === 'brazier') return [{ at: moved(corner, 0.5, 0.5, 1.2), light: FIRELIGHT, range: 3.1 }];
    return id === 'statue' ? [{ at: moved(corner, 1.2, 1.2, 0.8), light: scaled(FIRELIGHT, 0.35), range: 2.4 }] : [];
  });
}

function workLights({ terrain, style, seed }: Ground): Lamp[] {
  const spread = (side: number) => {
    const gap = side / Math.ceil(side / WORK_LIGHT_SPACING);
    return steps(gap / 2, side, gap);
  };
  return spread(terrain.width).flatMap((x) =>
    spread(terrain.height).map((y): Lamp => {
      const luck = new Luck(seed, 'work light', x, y);
      const at: Vector = [x + luck.between(-1, 1), y + luck.between(-1, 1), 4.6];
      return { at, light: scaled(style.workLight, luck.between(0.7, 1.3)), range: 8 };
    }),
  );
}

/** Grid points on firm, unroofed floor, beside a piece if possible, so that a post is in nobody's way. */
function postPlaces({ terrain, prize }: Ground) {
  return steps(0, terrain.storeys).flatMap((storey) =>
    steps(2, terrain.height - 1).flatMap((y) =>
      steps(2, terrain.width - 1).flatMap((x) => {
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
        const at: Vector = [x + 0.3, y - 0.3, storey * STOREY + LAMP_HEIGHT];
        return [{ at, fixture: 'post' as const, rank: pieceAt(terrain, around[3]).passage === 'vault' ? 3 : 4 }];
      }),
    ),
  );
}

export function placeLamps(ground: Ground, bays: Bay[], pillars: Pillar[]): Lamp[] {
  const { terrain, style, seed } = ground;
  const luck = new Luck(seed, 'lamps');
  const reachable = bays.filter(({ storey }) => storey < terrain.storeys);
  const hanging = (at: Vector, rank: number) => ({ at, fixture: 'hanging' as const, rank });
  const places = [
    ...reachable
      .filter((bay) => !glowOf(bay).length)
      .map((bay) => hanging(beforeBay(bay, bay.span / 2, 0.34, LAMP_HEIGHT), bay.fitting === 'door' ? 0 : 1)),
    ...pillars.map(({ x, y, storey }) => hanging([x + 0.3, y + 0.3, storey * STOREY + LAMP_HEIGHT - 0.1], 2)),
    ...postPlaces(ground),
  ]
    .map((place) => ({ ...place, rank: place.rank + luck.next() }))
    .sort((first, second) => first.rank - second.rank);

  const fires = pieceLights(ground);
  const lamps: Lamp[] = [];
  for (const { at, fixture } of places) {
    const within = (spacing: number) => (other: Lamp) =>
      (other.at[0] - at[0]) ** 2 + (other.at[1] - at[1]) ** 2 + ((other.at[2] - at[2]) * 1.9) ** 2 < spacing ** 2;
    const spacing = fixture === 'post' ? LAMP_SPACING * 1.25 : LAMP_SPACING;
    if (lamps.some(within(spacing)) || fires.some(within(spacing * 0.75))) continue;
    lamps.push({ at, fixture, light: scaled(style.lampLight, luck.between(0.8, 1.05)), range: 3.8 });
  }
  return [...lamps, ...fires, ...bays.flatMap(glowOf), ...workLights(ground)];
}
