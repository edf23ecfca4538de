// Every wall that faces the camera is cut into bays, one or two cells wide, and each bay is given one fitting.
import { type Cell, canStand, cellAt, NOWHERE, pieceAt, shifted, storeyOf, type Terrain } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { cornerOf, moved, STOREY, type Vector } from '../space';
import type { Fitting, Liquid } from '../themes';
import { liquidIn } from './beds';
import type { Ground } from './ground';
import { isWall } from './shapes';

/** Named for the way it looks on screen: `left` is the side toward +y, and `right` the side toward +x. */
export type WallFace = 'left' | 'right';
export const WALL_FACES: readonly WallFace[] = ['left', 'right'];

/** Names the way that a face looks on the board. A turn makes the right face the left one, and it keeps its name. */
export const facingOf = ({ quarter }: Ground, face: WallFace) =>
  ['left', 'right', 'back', 'far'][(quarter + WALL_FACES.indexOf(face)) % 4];

/** Cells between the ribs of a back wall. */
export const RIB_SPACING = 4;

export interface Bay {
  face: WallFace;
  /** The same in every view that shows it. */
  name: string;
  /** Its top left corner, as seen. */
  origin: Vector;
  storey: number;
  span: number;
  /** The wall cells behind it; none on a back wall. */
  cells: Cell[];
  fitting: Fitting;
  neon: string;
  liquid?: Liquid;
}

/** The back walls rise above the highest floor. */
export const backWallStoreys = (terrain: Terrain) => Math.max(3, terrain.storeys + 1);

/** High on a back wall these would draw the eye off the board. */
const BRIGHT: Fitting[] = ['fan', 'neon', 'furnace'];

type Frontage = 'hidden' | 'ladder' | 'liquid' | 'street' | 'high';

function baysAlong(ground: Ground, face: WallFace, line: number, storey: number): Bay[] {
  const { terrain, style, beds, seed } = ground;
  const length = face === 'left' ? terrain.width : terrain.height;
  const cellIn = (row: number, along: number) =>
    face === 'left' ? cellAt(terrain, along, row, storey) : cellAt(terrain, row, length - 1 - along, storey);
  const frontageAt = (along: number): Frontage => {
    const front = cellIn(line, along);
    if (isWall(terrain, front) || (line > 0 && !isWall(terrain, cellIn(line - 1, along)))) return 'hidden';
    if (pieceAt(terrain, front).climbs) return 'ladder';
    if (line === 0 && liquidIn(beds[front], style)) return 'liquid';
    return canStand(terrain, front) ? 'street' : 'high';
  };
  const bays: Bay[] = [];
  for (let along = 0; along < length; along++) {
    const frontage = frontageAt(along);
    if (frontage === 'hidden') continue;
    const name = [facingOf(ground, face), line, storey, along].join();
    const luck = new Luck(seed, name);
    const meetsRib = line === 0 && (along + 1) % RIB_SPACING === 0 && frontage !== 'liquid';
    const span = along + 1 < length && !meetsRib && frontageAt(along + 1) === frontage ? 2 : 1;
    const pours = frontage === 'liquid' && (along === 0 || frontageAt(along - 1) !== 'liquid' || luck.chance(0.2));
    const choices = (frontage === 'street' ? style.streetFittings : style.highFittings).filter(
      (choice) => line > 0 || storey < 2 || !BRIGHT.includes(choice),
    );
    const fitting = luck.pick(choices.filter((choice) => choice === 'windows' || choice !== bays.at(-1)?.fitting));
    const top = (storey + 1) * STOREY;
    bays.push({
      face,
      name,
      origin: face === 'left' ? [along, line, top] : [line, length - along, top],
      storey,
      span,
      cells: steps(along, along + span)
        .map((place) => cellIn(line - 1, place))
        .filter((cell) => cell !== NOWHERE),
      fitting: pours ? 'outfall' : frontage === 'ladder' ? 'plain' : fitting,
      neon: luck.pick(style.neon),
      liquid: pours ? liquidIn(beds[cellIn(line, along)], style) : undefined,
    });
    along += span - 1;
  }
  return bays;
}

export function findBays(ground: Ground): Bay[] {
  const { terrain } = ground;
  return WALL_FACES.flatMap((face) =>
    steps(0, (face === 'left' ? terrain.height : terrain.width) + 1).flatMap((line) =>
      steps(0, line ? terrain.storeys : backWallStoreys(terrain)).flatMap((storey) =>
        baysAlong(ground, face, line, storey),
      ),
    ),
  );
}

/** The bays of a level as it was built, less those whose walls have gone, and with plain ones on any wall laid bare. */
export function baysLeftOf(bays: Bay[], built: Ground, now: Ground): Bay[] {
  const { terrain } = now;
  const outer = (terrain.floors === built.terrain.floors ? bays : findBays(now)).filter(({ cells }) => !cells.length);
  const isBare = (cell: Cell, face: WallFace) =>
    isWall(terrain, cell) &&
    !isWall(terrain, face === 'left' ? shifted(terrain, cell, 0, 1) : shifted(terrain, cell, 1, 0));
  const kept = bays.filter(({ cells, face }) => cells.length && cells.every((cell) => isBare(cell, face)));
  const plain = WALL_FACES.flatMap((face) => {
    const dressed = new Set(kept.flatMap((bay) => (bay.face === face ? bay.cells : [])));
    return steps(0, terrain.pieces.length)
      .filter((cell) => isBare(cell, face) && !dressed.has(cell))
      .map((cell): Bay => {
        const origin = moved(cornerOf(terrain, cell), face === 'left' ? 0 : 1, 1, STOREY);
        const [name, storey] = [[facingOf(now, face), now.origins[cell]].join(), storeyOf(terrain, cell)];
        return { face, name, origin, storey, span: 1, cells: [cell], fitting: 'plain', neon: now.style.neon[0] };
      });
  });
  return [...outer, ...kept, ...plain];
}

/** A point `along` a bay from its left edge, `out` from its surface and `up` from its foot. */
export function beforeBay({ face, origin: [x, y, top] }: Bay, along: number, out: number, up: number): Vector {
  const z = top - STOREY + up;
  return face === 'left' ? [x + along, y + out, z] : [x + out, y - along, z];
}
