// Something that a trait lets a fighter choose to do. The HUD, the AI, the log and posted orders all work from this record.
import type { Cell } from '../../board/terrain';
import type { Threshold } from '../../rules/roll';
import type { Attack } from '../../rules/steps/attack';
import type { Refusal } from '../commands/command';
import type { Cost } from '../events';
import type { Turn } from '../turn';
import type { FighterId, Table } from '../world';

export interface Use {
  fighter: FighterId;
  /** The cell of whoever or whatever it is done to, which may be the fighter's own. */
  at: Cell;
  /** The weapon that it is done with or to. */
  slot?: number;
}

export interface Forecast {
  /** The first is the headline, and each is named as in "to clear". With a test, the panel shows its working. */
  chances: ({ name: string; value: number } | { name: string; test: Threshold; dice: number })[];
  /** The hits that it may score. `chance` is that of the attack being made at all. */
  harm?: { target: FighterId; attack: Attack; chance: number }[];
  /** The cells that it affects. */
  cells?: readonly Cell[];
  notes?: string[];
}

export interface Ability {
  /** An attack may come before or after a walk. One that takes nothing must refuse to be repeated for ever. */
  takes: Cost;
  /** Whether it can be used in a melee. Without this, it cannot. */
  melee?: 'too' | 'only';
  /** It is done to the fighter's own cell or the next, and both the HUD and the AI walk up to that first. */
  touch?: true;
  /** It can be done at the end of a run, and while unable to attack. */
  simple?: true;
  /** It neither shows the fighter nor raises the alarm. */
  quiet?: true;
  /** Its event does not say where it was done, or with what. */
  secret?: true;
  /** All that the fighter could do it to, even if that is refused just now. With none, it is not offered. */
  aims(table: Table, fighter: FighterId): readonly Omit<Use, 'fighter'>[];
  /** Given one of its aims. */
  check?(table: Table, use: Use): Refusal;
  /** `title` is an order, as in "Unjam the lasgun". `text` follows the fighter's name, and comes before `target`'s. */
  words(table: Table, use: Use): { title: string; text: string; target?: FighterId };
  forecast(table: Table, use: Use): Forecast;
  /** What the computer expects to gain, in the units of `ai/worth.ts`. */
  worth(table: Table, use: Use): number;
  run(turn: Turn, use: Use): void;
}
