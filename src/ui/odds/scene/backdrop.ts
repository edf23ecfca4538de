// A corner of the sump, painted once by the board's own painters.

import { type Bounds, overlap } from '../../../art/geometry';
import type { Part } from '../../../art/terrain/layout/part';
import { layOutParts } from '../../../art/terrain/layout/parts';
import { type Site, surveySite } from '../../../art/terrain/layout/site';
import { readLevel } from '../../../board/level';
import { type Cell, xOf, yOf } from '../../../board/terrain';
import { PIECES } from '../../../board/tiles';
import { Studio } from '../../editor/board/Studio';

export const VIEW: Bounds = { left: -340, top: 66, right: 340, bottom: 262 };
export const DETAIL = 2;

const YARD = [
  '.T. .M. . .b.T. . . . ',
  '. . . . . . . . . . . ',
  '.b. . . . . . . . . . ',
  '. . . . . . . . . . . ',
  '.c. . . . . . . . . . ',
  '.T. . . . . . . . . . ',
  '. . . . . . . . . . . ',
  '. . . . . . . . . . . ',
  '. . . . . . . . . . . ',
  '. . . . . . . . . . . ',
  '. . . . . . . . . . . ',
];

/** The target's cell. The attacker's is its mirror, so that the two face each other across the picture. */
export const STANDS = { short: { x: 5, y: 2 }, long: { x: 6, y: 1 } };

export interface Layer {
  bounds: Bounds;
  depth: number;
  additive?: boolean;
  picture: ImageBitmap;
}

const siteOf = (rows: readonly string[]) =>
  surveySite(
    readLevel({
      format: 'hive-ulysses-level',
      version: 1,
      name: 'Yard',
      deployment: [['B9'], ['I2']],
      storeys: [rows],
    }),
  );

async function bake(studio: Studio, site: Site, parts: Part[]): Promise<Layer[]> {
  return (await studio.bake(site, parts, DETAIL)).map(({ part, picture }) => ({ ...part, picture }));
}

/** A piece is painted apart from the floor, so that it can come and go. */
async function bakePiece(studio: Studio, id: string, { x, y }: { x: number; y: number }) {
  const [letter] = Object.keys(PIECES).filter((key) => PIECES[key].id === id);
  const site = siteOf(YARD.with(y, [...YARD[y]].with(2 * x + 1, letter).join('')));
  const isThere = (cell: Cell) => xOf(site.terrain, cell) === x && yOf(site.terrain, cell) === y;
  return bake(
    studio,
    site,
    layOutParts(site).filter(({ subject }) => 'cell' in subject && isThere(subject.cell)),
  );
}

async function bakeAll(studio: Studio) {
  const site = siteOf(YARD);
  const [ground, ...rest] = layOutParts(site);
  const yard = await bake(studio, site, [
    { ...ground, subject: { kind: 'ground', chunk: VIEW }, bounds: VIEW },
    ...rest.filter(({ subject, drift, bounds }) => subject.kind !== 'ground' && !drift && overlap(bounds, VIEW)),
  ]);
  const coverAt = async ({ x, y }: { x: number; y: number }) => [
    [],
    await bakePiece(studio, 'sandbags', { x, y: y + 1 }),
    await bakePiece(studio, 'machine', { x: x - 1, y: y + 1 }),
  ];
  return { yard, covers: { short: await coverAt(STANDS.short), long: await coverAt(STANDS.long) } };
}
export type Backdrop = Awaited<ReturnType<typeof bakeAll>>;

let baked: Promise<Backdrop> | undefined;

export function backdrop() {
  if (baked) return baked;
  const studio = new Studio();
  baked = bakeAll(studio).finally(() => studio.close());
  return baked;
}
