// A corner of the sump, painted once by the board's own painters.
import { wrap } from 'comlink';
import type { Baker } from '../../../art/terrain/bake.worker';
import BakeWorker from '../../../art/terrain/bake.worker?worker';
import type { Part } from '../../../art/terrain/layout/part';
import { layOutParts } from '../../../art/terrain/layout/parts';
import { surveySite } from '../../../art/terrain/layout/site';
import { type Bounds, overlap } from '../../../art/terrain/space';
import { readLevel } from '../../../board/level';
import { type Cell, xOf, yOf } from '../../../board/terrain';
import { PIECES } from '../../../board/tiles';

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

async function bake(baker: ReturnType<typeof wrap<Baker>>, parts: Part[]): Promise<Layer[]> {
  const pictures = await baker.bake(0, parts, DETAIL);
  return parts.map((part, place) => ({ ...part, picture: pictures[place] }));
}

/** A piece is painted apart from the floor, so that it can come and go. */
async function bakePiece(baker: ReturnType<typeof wrap<Baker>>, id: string, { x, y }: { x: number; y: number }) {
  const [letter] = Object.keys(PIECES).filter((key) => PIECES[key].id === id);
  const site = siteOf(YARD.with(y, [...YARD[y]].with(2 * x + 1, letter).join('')));
  const isThere = (cell: Cell) => xOf(site.terrain, cell) === x && yOf(site.terrain, cell) === y;
  await baker.furnish(site);
  return bake(
    baker,
    layOutParts(site).filter(({ subject }) => 'cell' in subject && isThere(subject.cell)),
  );
}

async function bakeAll(baker: ReturnType<typeof wrap<Baker>>) {
  await baker.open();
  const site = siteOf(YARD);
  await baker.furnish(site);
  const [ground, ...rest] = layOutParts(site);
  const yard = await bake(baker, [
    { ...ground, subject: { kind: 'ground', chunk: VIEW }, bounds: VIEW },
    ...rest.filter(({ subject, drift, bounds }) => subject.kind !== 'ground' && !drift && overlap(bounds, VIEW)),
  ]);
  const coverAt = async ({ x, y }: { x: number; y: number }) => [
    [],
    await bakePiece(baker, 'sandbags', { x, y: y + 1 }),
    await bakePiece(baker, 'machine', { x: x - 1, y: y + 1 }),
  ];
  return { yard, covers: { short: await coverAt(STANDS.short), long: await coverAt(STANDS.long) } };
}
export type Backdrop = Awaited<ReturnType<typeof bakeAll>>;

let baked: Promise<Backdrop> | undefined;

export function backdrop() {
  if (baked) return baked;
  const worker = new BakeWorker();
  baked = bakeAll(wrap<Baker>(worker)).finally(() => worker.terminate());
  return baked;
}
