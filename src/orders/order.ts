// A posted order says what a player wants, and leaves the details to the moment when it is carried out.
import type { FighterId } from '../battle/world';
import type { Cell } from '../board/terrain';
import type { FireMode } from '../rules/attack/fireModes';

const MOVES = ['move', 'walk', 'run', 'advance', 'cover', 'back', 'jump', 'drive', 'alight'] as const;
/** What is done by hand, in place of an attack. */
const TASKS = ['take', 'search', 'smash', 'free', 'board', 'carry', 'drop', 'open', 'shut', 'escape', 'leave'] as const;
export const ATTACKS = [
  'shoot',
  'throw',
  'charge',
  'attack',
  'finish',
  'treat',
  'watch',
  'ram',
  'invoke',
  ...TASKS,
] as const;
export type Task = (typeof TASKS)[number];

/** Something on the board that an order can name in place of its cell. The nearest is meant. */
export type Thing = 'loot' | 'cache' | 'machine' | 'cage' | 'door' | 'exit' | 'checkpoint' | 'goal' | Scenery;
export const SCENERY = ['crates', 'barrels', 'sandbags', 'wall', 'tank', 'statue'] as const;
type Scenery = (typeof SCENERY)[number];

export type Verb =
  | (typeof MOVES)[number]
  | (typeof ATTACKS)[number]
  | 'draw'
  /** An ability that leaves the fighter its attack. */
  | 'prepare'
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
  /** The id of the trait behind `invoke` or `prepare`. */
  ability?: string;
  thing?: Thing;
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
export const isTask = (deed: Deed): deed is Deed & { verb: Task } => TASKS.some((task) => task === deed.verb);
export const isAttack = ({ verb }: Deed) => ATTACKS.some((attack) => attack === verb);
