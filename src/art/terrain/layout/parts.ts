// The ground and back walls are cut into large chunks. All else is an image a cell, so that it sorts and fades alone.
import { type Cell, floorAt, pieceAt, SIDES, shifted, storeyOf } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import { type Bounds, overlap } from '../../geometry';
import { steps } from '../../numbers';
import { depth } from '../../projection';
import { type Box, boundsOf, centredBox, cornerOf, STOREY } from '../space';
import { type Bay, backWallStoreys } from './bays';
import { driftParts } from './driftParts';
import { glowParts } from './glowParts';
import type { Part, Subject } from './part';
import type { Pillar } from './pillars';
import { dropsAway, isWall, ladderArrives, RAIL_HEIGHT, sideOf, slabOf } from './shapes';
import type { Site } from './site';

/** How far the board's front edges reach down, in cells. */
export const UNDERSIDE = 3;
const CHUNK = 384;
/** Chunks overlap, so that no seam opens at a fractional zoom. */
const CHUNK_OVERLAP = 6;

function groundParts({ terrain }: Site): Part[] {
  const { width, height } = terrain;
  const column = (x: number, y: number): Box => {
    const rise = x && y ? 0 : backWallStoreys(terrain) * STOREY;
    return [x, y, -UNDERSIDE, 1, 1, UNDERSIDE + rise];
  };
  const painted = steps(0, width).flatMap((x) => steps(0, height).map((y) => boundsOf(column(x, y), 2)));
  const all = boundsOf([0, 0, -UNDERSIDE, width, height, UNDERSIDE + backWallStoreys(terrain) * STOREY], 0);
  // On a grid through the origin, every chunk starts on a whole texel at every scale.
  const starts = (from: number, to: number) => steps(Math.floor(from / CHUNK) * CHUNK, to, CHUNK);
  const reach = CHUNK + CHUNK_OVERLAP;
  return starts(all.top, all.bottom)
    .flatMap((top) =>
      starts(all.left, all.right).map((left): Bounds => ({ left, top, right: left + reach, bottom: top + reach })),
    )
    .filter((chunk) => painted.some((bounds) => overlap(chunk, bounds)))
    .map((chunk) => ({ subject: { kind: 'ground', chunk }, bounds: chunk, depth: depth.backdrop, storey: 0 }));
}

/** A part that sorts by the middle of its box, or `nearer` than that. */
function standing(subject: Subject, body: Box, storey: number, margin: number, nearer = 0): Part {
  const [x, y, , width, length] = body;
  const middle = depth.standing({ x: x + width / 2, y: y + length / 2, storey });
  return { subject, bounds: boundsOf(body, margin), depth: middle + nearer, storey, body };
}

function floorParts({ terrain }: Site, cell: Cell): Part[] {
  const { id, railed } = floorAt(terrain, cell);
  const storey = storeyOf(terrain, cell);
  const corner = cornerOf(terrain, cell);
  const walled = isWall(terrain, cell);
  const parts = SIDES.filter(
    ([dx, dy]) => railed && !walled && dropsAway(terrain, cell, dx, dy) && !ladderArrives(terrain, cell, dx, dy),
  ).map(([dx, dy]) => {
    const sheet = sideOf(corner, dx, dy, RAIL_HEIGHT, 0.03);
    return standing({ kind: 'rail', sheet }, sheet, storey, 5);
  });
  if (storey === 0 || id === 'air' || (walled && isWall(terrain, shifted(terrain, cell, 0, 0, -1)))) return parts;
  const deck = standing({ kind: 'deck', cell }, slabOf(terrain, cell), storey, 3);
  return [...parts, { ...deck, depth: depth.floor(storey) + corner[0] + corner[1], screens: true }];
}

function wallParts({ terrain }: Site, cell: Cell, bays: Bay[]): Part[] {
  const storey = storeyOf(terrain, cell);
  const [x, y, z] = cornerOf(terrain, cell);
  const above = shifted(terrain, cell, 0, 0, 1);
  const cut = floorAt(terrain, above).blocksSight || isWall(terrain, above);
  const top = standing({ kind: 'wallTop', cell, cut }, [x, y, z + STOREY - 0.02, 1, 1, 0.02], storey, 3, 0.01);
  const sides = standing({ kind: 'wall', cell, bays }, [x, y, z, 1, 1, STOREY], storey, 3);
  // Sharing a body, they fade as one.
  return [...(bays.length ? [sides] : []), top].map((part) => ({ ...part, body: sides.body, screens: true }));
}

/** Two parts, one for each storey: a single tall image would be drawn over the heads of fighters in front of it. */
function ladderParts({ terrain }: Site, cell: Cell, climbs: Direction): Part[] {
  const storey = storeyOf(terrain, cell);
  const [x, y, z] = cornerOf(terrain, cell);
  const length = sideOf([x, y, z], ...climbs, STOREY, 0.06);
  const head = sideOf([x, y, z + STOREY - 0.3], ...climbs, 0.9, 0.06);
  return [
    standing({ kind: 'ladder', sheet: length, climbs, head: false }, length, storey, 4),
    standing({ kind: 'ladder', sheet: head, climbs, head: true }, head, storey + 1, 10),
  ];
}

function doorParts(site: Site, cell: Cell): Part[] {
  const frame = site.doors[cell];
  const storey = storeyOf(site.terrain, cell);
  if (pieceAt(site.terrain, cell).blocksSight)
    return [{ ...standing({ kind: 'piece', cell }, frame, storey, 8), screens: true }];
  return [
    standing({ kind: 'piece', cell }, frame, storey, 8, -0.4),
    { ...standing({ kind: 'pieceFront', cell }, frame, storey, 8, 0.4), screens: true },
  ];
}

function pieceParts(site: Site, cell: Cell, bays: Bay[]): Part[] {
  const { terrain } = site;
  const { id, climbs, passage, cover } = pieceAt(terrain, cell);
  if (id === 'none') return [];
  if (id === 'wall') return wallParts(site, cell, bays);
  if (climbs) return ladderParts(site, cell, climbs);
  if (site.doors[cell]) return doorParts(site, cell);
  const storey = storeyOf(terrain, cell);
  const room = (height: number) => centredBox(cornerOf(terrain, cell), 1, 1, height);
  const body = site.bulks[cell];
  if (body) {
    const part = standing({ kind: 'piece', cell }, room(body[5]), storey, 9);
    return [{ ...part, body, screens: passage === 'none' }];
  }
  const back = standing({ kind: 'piece', cell }, room(cover === 2 || id === 'flames' ? 1.25 : 0.3), storey, 5, -0.4);
  const front = standing({ kind: 'pieceFront', cell }, room(0.3), storey, 5, 0.4);
  return [id === 'crater' ? { ...back, depth: depth.floorMarks(storey) - 1 } : back, front];
}

function pillarPart(pillar: Pillar): Part {
  const { x, y, storey } = pillar;
  const body: Box = [x - 0.16, y - 0.16, storey * STOREY - 0.4, 0.32, 0.32, STOREY + 0.4];
  return standing({ kind: 'pillar', ...pillar }, body, storey, 3);
}

export function layOutParts(site: Site): Part[] {
  const baysOn = new Map<Cell, Bay[]>();
  for (const bay of site.bays) for (const cell of bay.cells) baysOn.set(cell, [...(baysOn.get(cell) ?? []), bay]);
  return [
    ...groundParts(site),
    ...steps(0, site.terrain.floors.length).flatMap((cell) => [
      ...floorParts(site, cell),
      ...pieceParts(site, cell, baysOn.get(cell) ?? []),
    ]),
    ...site.pillars.map(pillarPart),
    ...glowParts(site),
    ...driftParts(site),
  ];
}
