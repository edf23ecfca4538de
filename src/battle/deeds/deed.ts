import { cellsInContact } from '../../board/contact';
import type { Cell } from '../../board/terrain';
import type { Threshold } from '../../rules/roll';
import type { Refusal } from '../commands/command';
import type { Turn } from '../turn';
import type { FighterId, Table, World } from '../world';

/** Something done to a cell in place of an attack. */
export interface Deed {
  /** The cells that it could be done to by this fighter, from anywhere. */
  places(table: Table, id: FighterId): readonly Cell[];
  /** Given one of its places. */
  check?(table: Table, id: FighterId, at: Cell): Refusal;
  /** Whether it can be done from where the fighter is. Without this, that is the same cell or the next. */
  reaches?(table: Table, id: FighterId, at: Cell): boolean;
  /** One die, which it needs to pass. */
  test?(table: Table, id: FighterId, at: Cell): Threshold | undefined;
  /** It can be done at the end of a run, and without hands. */
  simple?: true;
  /** It neither shows the fighter nor raises the alarm. */
  quiet?: true;
  /** The slot that it is done with. */
  weapon?(table: Table, id: FighterId, at: Cell): number | undefined;
  run(turn: Turn, id: FighterId, at: Cell, slot?: number): void;
}

export const isWithinReach = ({ terrain, position }: World, id: FighterId, at: Cell) =>
  at === position[id] || cellsInContact(terrain, position[id]).includes(at);
