// What the screen shows a player who is making up their mind: plain data for the HUD and the board.

import type { Order } from '../../battle/commands/handlers';
import type { Ruling } from '../../battle/gm/ruling';
import type { FighterId } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import type { Hazard, Sighting } from './cellReport';
import type { Note } from './notes';
import type { Casualty } from './odds/areaOdds';
import type { Reason } from './odds/reasons';
import type { StrikeSheet } from './odds/sheets';
import type { AttackAction, Proposal } from './proposals/proposals';
import type { threatsAt } from './threats';

export type Action =
  'move' | AttackAction | 'watch' | 'jump' | 'disengage' | 'withdraw' | 'area' | 'treat' | 'use' | 'ability';

/** What the player has picked so far. In deployment, `target` is the fighter being placed. */
export interface Intent {
  action: Action;
  target?: FighterId;
  /** The label of a way to do it. */
  variant?: string;
  /** Where a charge should end. */
  via?: Cell;
  /** Who shares a burst with the target. */
  others?: readonly FighterId[];
}

export interface Hover {
  cell?: Cell;
  fighter?: FighterId;
}

export const sameHover = (a: Hover, b: Hover) => a.cell === b.cell && a.fighter === b.fighter;

/** What a click or a key does. `by` is a cell to move to before the order. */
export type Gesture =
  | { intent: Intent }
  | { order: Order; by?: Cell }
  | { ruling: Ruling }
  | { refusal: string }
  | { inspect: FighterId | undefined };

export interface Variant {
  label: string;
  chosen: boolean;
  hurt?: number;
  takeDown?: number;
  /** What `hurt` is the chance to do, for a weapon that does no harm. */
  effect?: string;
  /** Its weapon, and whether it is the best way to use that. */
  group?: string;
  advised?: boolean;
  refusal?: string;
  intent: Intent;
}

export interface AttackPanel {
  kind: 'attack';
  attacker: FighterId;
  target: FighterId;
  situation: string;
  proposal: Proposal;
  variants: Variant[];
  /** Those who could share its burst. */
  sharers: Variant[];
  hazards: Hazard[];
  /** False while the target is only hovered. */
  locked: boolean;
}

export type Danger = ReturnType<typeof threatsAt>;

export interface CellPanel {
  kind: 'cell';
  name: string;
  ground: string;
  /** Such as "Walk 3.5". */
  headline?: string;
  advice?: string;
  refusal?: string;
  sightings?: Sighting[];
  danger?: Danger;
  /** Those two are still being worked out. */
  awaited?: boolean;
  /** What a second tap or Enter would do, if anything. */
  verb?: string;
  hazards: Hazard[];
  notes?: Note[];
  fall?: StrikeSheet;
}

/** An action with no target. */
export interface DeedPanel {
  kind: 'deed';
  title: string;
  place?: string;
  notes?: Note[];
  hazards?: Hazard[];
  /** It is pointed at, and has yet to be picked. */
  hovered?: boolean;
  summary: string;
  chance?: { name: string; value: number };
  casualties?: Casualty[];
  reasons: Reason[];
  variants: Variant[];
  /** Absent when the action is made by clicking the board. */
  verb?: string;
}

/** A template at a cell. */
export interface AreaPanel {
  kind: 'area';
  title: string;
  place: string;
  summary: string;
  refusal?: string;
  /** The chance that it lands where it is aimed, if it may not. */
  lands?: number;
  reasons: Reason[];
  casualties: Casualty[];
  notes?: Note[];
  variants: Variant[];
  verb?: string;
}

export interface Badge {
  fighter: FighterId;
  /** Undefined when the enemy is in sight but cannot be shot. */
  hurt: number | undefined;
  cover: Cover | 'melee';
  chosen: boolean;
  friend?: boolean;
}

export interface Overlay {
  areas: { kind: 'walk' | 'run' | 'zone' | 'watch' | 'risk' | 'reach' | 'template' | 'use'; cells: readonly Cell[] }[];
  /** Cells that win the pointer where storeys overlap. */
  preferred: ReadonlySet<Cell>;
  path?: { cells: readonly Cell[]; kind: 'walk' | 'run' | 'risk' };
  cursor?: { cell: Cell; kind: 'walk' | 'run' | 'risk' | 'use' | 'refused' };
  hazards?: readonly Cell[];
  /** Cells that a watching fighter covers. */
  watched?: readonly Cell[];
  /** Cells in which a sentry might spot the actor. */
  guarded?: readonly Cell[];
  /** Things that a click would use. */
  handles?: readonly Cell[];
  /** What the order would destroy. */
  breaks?: readonly Cell[];
  /** What the enemy could do next to a fighter in this cell. */
  danger?: Danger & { cell: Cell };
  aim?: { shooter: FighterId | undefined; target: FighterId };
  /** The fighter who has the move, or is being placed. */
  actor?: FighterId;
}

export interface Guidance {
  overlay: Overlay;
  badges: Badge[];
  panel?: AttackPanel | CellPanel | DeedPanel | AreaPanel;
  /** The result of clicking where the pointer is. */
  click?: Gesture;
  /** The result of the confirm key or button. */
  confirm?: Gesture;
}

export const NO_OVERLAY: Overlay = { areas: [], preferred: new Set() };
