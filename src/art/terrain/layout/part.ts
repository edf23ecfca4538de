import type { Cell } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import type { Bounds } from '../../geometry';
import type { Box, Vector } from '../space';
import type { Liquid } from '../themes';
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
  flame: { at: Vector; size: number };
  fumes: { at: Vector; colour: string };
  steam: { at: Vector };
  /** A speck of light, reaching so many pixels from its middle. */
  mote: { at: Vector; colour: string; width: number; height: number };
  bubble: { at: Vector; liquid: Liquid };
}
export type Subject<Kind extends keyof Subjects = keyof Subjects> = {
  [Each in Kind]: { kind: Each } & Subjects[Each];
}[Kind];

export type Flicker = 'lamp' | 'flame' | 'firelight' | 'fumes';

/** A journey in pixels, made again and again. `start` is the share of it already made, and `growth` the size gained. */
export interface Drift {
  x: number;
  y: number;
  ms: number;
  start: number;
  growth: number;
}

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
  flicker?: Flicker;
  drift?: Drift;
}

export const isShown = ({ storey, subject }: Part, topStorey: number) =>
  subject.kind === 'wallTop' && subject.cut ? storey === topStorey : storey <= topStorey;
