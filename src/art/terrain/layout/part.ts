import type { Cell } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import type { Bounds, Box, Vector } from '../space';
import type { Bay } from './bays';
import type { Lamp } from './lamps';
import type { Pillar } from './pillars';

/** What the painter of each kind of part needs to know. */
export interface Subjects {
  ground: { chunk: Bounds };
  deck: { cell: Cell };
  wall: { cell: Cell; bays: Bay[] };
  /** A cut top is shown only when the storey above it is cut away. */
  wallTop: { cell: Cell; cut: boolean };
  piece: { cell: Cell };
  /** The near side of something that a fighter stands in. */
  pieceFront: { cell: Cell };
  rail: { sheet: Box };
  ladder: { sheet: Box; climbs: Direction; head: boolean };
  pillar: Pillar;
  lamp: Lamp;
  halo: { at: Vector; colour: string; beam: boolean };
  flame: { at: Vector };
  fumes: { at: Vector; colour: string };
  steam: { at: Vector };
}
export type Subject<Kind extends keyof Subjects = keyof Subjects> = {
  [Each in Kind]: { kind: Each } & Subjects[Each];
}[Kind];

/** One image of the scenery. */
export interface Part {
  subject: Subject;
  bounds: Bounds;
  depth: number;
  storey: number;

  /** The room it takes, if it should fade when in the way. */
  body?: Box;
  /** Whether it can hide a fighter. */
  screens?: boolean;
  additive?: boolean;
  /** How much of its opacity wavers. */
  flicker?: number;
}

export const isShown = ({ storey, subject }: Part, topStorey: number) =>
  subject.kind === 'wallTop' && subject.cut ? storey === topStorey : storey <= topStorey;
