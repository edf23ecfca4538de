// A crowd of wild creatures moves together, so that its round does not take a move's time for each of them.
import type { BattleEvent } from '../../battle/events';
import { isOnBoard, membersOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';

const CROWD = 6;
const SILENT: readonly BattleEvent['type'][] = ['activated', 'paced', 'activationEnded'];

export function isInHerd(world: World, id: FighterId) {
  const side = world.side[id];
  return (
    Boolean(world.sides[side].wild) && membersOf(world, side).filter((each) => isOnBoard(world, each)).length > CROWD
  );
}

/** The moves that play has gone on without. */
export class Herd {
  private readonly moves = new Map<FighterId, Promise<void>>();

  release(id: FighterId, move: Promise<void>) {
    this.moves.set(id, move);
    move.then(() => this.moves.get(id) === move && this.moves.delete(id));
  }

  /** Those that must end before an event can be shown. */
  awaitedBy(event: BattleEvent): Promise<void>[] {
    if (SILENT.includes(event.type)) return [];
    return [...this.moves].flatMap(([id, move]) => (event.type !== 'moved' || event.fighter === id ? [move] : []));
  }
}
