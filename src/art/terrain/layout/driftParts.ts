// Small things that move: embers, steam, bubbles, and the streaks in falling liquid.
import { type Cell, floorAt, NOWHERE, pieceAt, shifted } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { depth } from '../../projection';
import { cornerOf, moved, STOREY, TEXELS, type Vector } from '../space';
import type { Liquid } from '../themes';
import { type Bay, beforeBay } from './bays';
import { liquidIn } from './beds';
import { around } from './glowParts';
import { luckAt } from './ground';
import type { Drift, Part } from './part';
import type { Site } from './site';

const ON_GROUND = depth.backdrop + 1;

function mote(at: Vector, colour: string, [width, height]: number[], drift: Drift, nearer = 0.5): Part {
  return {
    ...around({ kind: 'mote', at, colour, width, height }, [width, height, height], nearer),
    additive: true,
    drift,
  };
}

function spark(luck: Luck, at: Vector, colour: string, ms: number) {
  const drift = { x: luck.between(-22, 30), y: -luck.between(55, 95), ms: ms * luck.between(0.8, 1.3) };
  return mote(at, colour, [5, 5], { ...drift, start: luck.next(), growth: -0.4 });
}

function streak(luck: Luck, at: Vector, fall: number, { bright, pace }: Liquid): Part {
  const drift = { x: 0, y: fall, ms: (luck.between(2.4, 3.6) * fall) / pace, start: luck.next(), growth: 0.5 };
  return { ...mote(at, bright, [4, 20], drift), depth: ON_GROUND, storey: 0 };
}

function pieceDrifts(site: Site, cell: Cell): Part[] {
  const { id } = pieceAt(site.terrain, cell);
  if (!['brazier', 'flames', 'machine', 'wreck'].includes(id)) return [];
  const corner = cornerOf(site.terrain, cell);
  const luck = luckAt(site, 'steam', cell);
  if (id === 'brazier' || id === 'flames')
    return steps(0, 4).map(() => spark(luck, moved(corner, 0.5, 0.5, 0.8), '#ffb050', 1700));
  if (id === 'machine' && luck.chance(0.5)) return [];
  return steps(0, 1, 0.25).map((start) => ({
    ...around({ kind: 'steam', at: moved(corner, 0.35, 0.4, id === 'wreck' ? 0.6 : 1.3) }, [20, 20, 20], 0.4),
    additive: true,
    drift: { x: luck.between(12, 30), y: -80, ms: 3600, start, growth: 1.6 },
  }));
}

function liquidDrifts(site: Site, cell: Cell): Part[] {
  const { terrain, beds, style } = site;
  const liquid = liquidIn(beds[cell], style);
  if (!liquid) return [];
  const luck = luckAt(site, 'bubbles', cell);
  const surface = moved(cornerOf(terrain, cell), 0, 0, -liquid.sunk);
  const falls = [0, 1]
    .filter((dx) => shifted(terrain, cell, dx, 1 - dx) === NOWHERE)
    .flatMap((dx) => steps(0.12, 1, 0.25).map((along) => moved(surface, dx ? 1 : along, dx ? along : 1, -0.25)))
    .map((at) => streak(luck, at, 80, liquid));
  if (floorAt(terrain, cell).id === 'grating') return falls;
  // Further forward, the near bank would hide it.
  const at = moved(surface, luck.between(0.2, 0.5), luck.between(0.2, 0.5));
  const swelling = { x: 0, y: -2, ms: luck.between(1800, 3600), start: luck.next(), growth: 1.2 };
  const bubble = { ...around({ kind: 'bubble', at, liquid }, [6, 6, 4], 0), depth: ON_GROUND, storey: 0 };
  return [
    ...falls,
    ...(luck.chance(0.4) ? [{ ...bubble, drift: swelling }] : []),
    ...(luck.chance(0.3) ? [spark(luck, moved(at, 0, 0, 0.4), liquid.bright, 3600)] : []),
  ];
}

function outfallDrifts(bay: Bay): Part[] {
  const { liquid, span, name } = bay;
  if (!liquid) return [];
  const luck = new Luck('outfall', name);
  return steps(0.29, 0.75, 0.14 / span).map((share) =>
    streak(luck, beforeBay(bay, span * share, 0, STOREY - (68 + 6 * span) / TEXELS), 36, liquid),
  );
}

export const driftParts = (site: Site): Part[] => [
  ...site.bays.flatMap(outfallDrifts),
  ...steps(0, site.terrain.floors.length).flatMap((cell) => [...pieceDrifts(site, cell), ...liquidDrifts(site, cell)]),
];
