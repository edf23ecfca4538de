// A posted order says what a player wants, and leaves the details to the moment when it is carried out.
import type { FighterId } from '../battle/world';
import type { Cell } from '../board/terrain';
import type { FireMode } from '../rules/attack/fireModes';

export const MOVES = ['move', 'walk', 'run', 'advance', 'cover', 'back', 'jump'] as const;
export const ATTACKS = ['shoot', 'throw', 'charge', 'attack', 'finish', 'treat', 'watch'] as const;

export type Verb =
  | (typeof MOVES)[number]
  | (typeof ATTACKS)[number]
  | 'draw'
  | 'disengage'
  | 'withdraw'
  | 'stay'
  | 'hold'
  | 'pass'
  | 'ai';

/** A target that is settled when the time comes. */
export type Pick = 'nearest' | 'best' | 'leader';

export interface Deed {
  verb: Verb;
  target?: FighterId | Pick;
  cell?: Cell;
  /** As near as it can get will do. */
  towards?: boolean;
  /** The arms that it may use, if the order names any. */
  slots?: readonly number[];
  mode?: FireMode;
  /** Those who share a burst. */
  others?: readonly FighterId[];
}

export interface Step {
  /** The first that is possible is done. */
  deeds: Deed[];
  /** It is left out if none is. */
  optional?: boolean;
}

export interface Wish {
  steps: Step[];
  /** It meets a charge without firing. */
  holdsFire: boolean;
}

export interface Reading extends Wish {
  /** Why it cannot be followed as written. */
  fault?: string;
  /** Anything that was corrected or passed over. */
  remarks: string[];
}

export const isMove = ({ verb }: Deed) => MOVES.some((move) => move === verb);
export const isAttack = ({ verb }: Deed) => ATTACKS.some((attack) => attack === verb);
