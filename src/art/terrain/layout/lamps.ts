// All that gives light: lamps, fires, signs, and work lights far overhead.
import { pieceAt } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { cornerOf, moved, turnedVector, type Vector } from '../space';
import { type Bay, beforeBay } from './bays';
import type { Ground } from './ground';

export interface Lamp {
  at: Vector;
  light: Vector;
  range: number;
  /** What is drawn for it; a light without one comes from something else, or from far overhead. */
  fixture?: 'hanging' | 'post';
}

/** Where a lamp is fixed, on the unturned board. */
export interface Mounting {
  at: Vector;
  /** From there to the bulb. It is the same in every view, because a lamp is drawn square to the camera. */
  arm: Direction;
  fixture: Lamp['fixture'];
  onOuterWall?: boolean;
  gain: number;
}

export const LAMP_HEIGHT = 1.58;
const WORK_LIGHT_SPACING = 9;
const FIRELIGHT: Vector = [3.2, 1.45, 0.28];

const scaled = ([red, green, blue]: Vector, gain: number): Vector => [red * gain, green * gain, blue * gain];

function lightOf(colour: string, gain: number): Vector {
  const channel = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 1.5 * gain;
  return [channel(1), channel(3), channel(5)];
}

export function glowOf(bay: Bay): Lamp[] {
  const at = beforeBay(bay, bay.span / 2, 0.7, 1);
  if (bay.fitting === 'neon' || bay.fitting === 'shop')
    return [{ at, light: lightOf(bay.neon, bay.storey ? 0.8 : 1.25), range: 3 }];
  if (bay.fitting === 'furnace') return [{ at, light: scaled(FIRELIGHT, 0.55), range: 2.9 }];
  if (bay.fitting === 'fan') return [{ at, light: [0.15, 0.6, 0.75], range: 2.6 }];
  return bay.liquid ? [{ at, light: scaled(bay.liquid.spill, 1.6), range: 3 }] : [];
}

export function pieceLights({ terrain }: Ground): Lamp[] {
  return steps(0, terrain.pieces.length).flatMap((cell): Lamp[] => {
    const { id } = pieceAt(terrain, cell);
    const corner = cornerOf(terrain, cell);
    if (id === 'brazier') return [{ at: moved(corner, 0.5, 0.5, 1.2), light: FIRELIGHT, range: 3.1 }];
    if (id === 'flames') return [{ at: moved(corner, 0.5, 0.5, 0.9), light: scaled(FIRELIGHT, 0.8), range: 2.8 }];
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

/** The near walls are not drawn, so a lamp on one shows only by its light. */
function lampOn({ terrain, quarter, style }: Ground, board: Ground, mounting: Mounting): Lamp {
  const at = moved(turnedVector(board.terrain, quarter, mounting.at), ...mounting.arm);
  const unseen = mounting.onOuterWall && Math.min(terrain.width - at[0], terrain.height - at[1]) < 0.4;
  return {
    at,
    fixture: unseen ? undefined : mounting.fixture,
    light: scaled(style.lampLight, mounting.gain),
    range: 3.8,
  };
}

export const lightsOf = (ground: Ground, board: Ground, mountings: Mounting[], bays: Bay[]): Lamp[] => [
  ...mountings.map((mounting) => lampOn(ground, board, mounting)),
  ...pieceLights(ground),
  ...bays.flatMap(glowOf),
  ...workLights(board).map((lamp) => ({ ...lamp, at: turnedVector(board.terrain, ground.quarter, lamp.at) })),
];
