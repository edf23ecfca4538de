import { type Cell, floorAt, pieceAt } from '../../../board/terrain';
import { steps } from '../../numbers';
import { depth } from '../../projection';
import { boundsOf, cornerOf, moved, STOREY, type Vector } from '../space';
import { liquidIn } from './beds';
import type { Lamp } from './lamps';
import type { Flicker, Part, Subject } from './part';
import type { Site } from './site';

/** A part that reaches so many pixels to each side of a point, above it and below it. */
export function around(subject: Subject & { at: Vector }, [aside, above, below]: Vector, nearer: number): Part {
  const [x, y, z] = subject.at;
  const storey = Math.floor(z / STOREY);
  const { left, top } = boundsOf([x, y, z, 0, 0, 0], 0);
  const bounds = { left: left - aside, top: top - above, right: left + aside, bottom: top + below };
  return { subject, bounds, storey, depth: depth.standing({ x, y, storey }) + nearer };
}

const shining = (part: Part, flicker: Flicker): Part => ({ ...part, additive: true, flicker });

function lampParts({ style }: Site, lamp: Lamp): Part[] {
  const { at, fixture } = lamp;
  if (!fixture) return [];
  const body = [at[0] - 0.3, at[1] - 0.3, at[2] - 0.3, 0.6, 0.6, 0.6] as const;
  return [
    { ...around({ kind: 'lamp', ...lamp }, fixture === 'post' ? [40, 22, 104] : [20, 28, 10], 0.1), body },
    shining(around({ kind: 'halo', at, colour: style.lampGlow, beam: true }, [64, 64, 100], 1.3), 'lamp'),
  ];
}

/** Where burning debris is alight, from its cell's back corner. The near fires are low, to leave a fighter in view. */
export const FIRES = [
  { x: 0.3, y: 0.3, size: 1.35 },
  { x: 0.2, y: 0.7, size: 0.9 },
  { x: 0.72, y: 0.22, size: 1 },
  { x: 0.8, y: 0.62, size: 0.55 },
  { x: 0.52, y: 0.82, size: 0.62 },
];

const flame = (at: Vector, size: number) =>
  shining(around({ kind: 'flame', at, size }, [20 * size, 50 * size, 6], 0.02), 'flame');
const firelight = (at: Vector, nearer: number) =>
  shining(around({ kind: 'halo', at, colour: '#ff8a28', beam: false }, [64, 64, 64], nearer), 'firelight');

function cellGlows({ terrain, style, beds }: Site, cell: Cell): Part[] {
  const { id } = pieceAt(terrain, cell);
  const corner = cornerOf(terrain, cell);
  if (id === 'brazier')
    return [flame(moved(corner, 0.5, 0.5, 0.55), 1), firelight(moved(corner, 0.5, 0.5, 0.75), 0.03)];
  if (id === 'flames')
    return [
      ...FIRES.map(({ x, y, size }) => flame(moved(corner, x, y), size)),
      firelight(moved(corner, 0.5, 0.5, 0.3), -0.45),
    ];
  const liquid = floorAt(terrain, cell).id !== 'grating' && liquidIn(beds[cell], style);
  if (!liquid || (corner[0] + corner[1] * 2) % 5) return [];
  const at = moved(corner, 0.5, 0.5, 0.1);
  return [shining(around({ kind: 'fumes', at, colour: liquid.body }, [84, 84, 60], 1), 'fumes')];
}

/** Lamps, flames and vapour. */
export const glowParts = (site: Site): Part[] => [
  ...site.lamps.flatMap((lamp) => lampParts(site, lamp)),
  ...steps(0, site.terrain.floors.length).flatMap((cell) => cellGlows(site, cell)),
];
