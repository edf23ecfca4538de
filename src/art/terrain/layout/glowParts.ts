import { type Cell, floorAt, pieceAt } from '../../../board/terrain';
import { depth } from '../../projection';
import { boundsOf, cornerOf, moved, STOREY, steps, type Vector } from '../space';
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

function cellGlows({ terrain, style, beds }: Site, cell: Cell): Part[] {
  const { id } = pieceAt(terrain, cell);
  const corner = cornerOf(terrain, cell);
  if (id === 'brazier') {
    const at = moved(corner, 0.5, 0.5, 0.55);
    return [
      shining(around({ kind: 'flame', at }, [20, 50, 6], 0.02), 'flame'),
      shining(
        around({ kind: 'halo', at: moved(at, 0, 0, 0.2), colour: '#ff8a28', beam: false }, [64, 64, 64], 0.03),
        'firelight',
      ),
    ];
  }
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
