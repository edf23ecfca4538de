import { fightersWhere, isOnBoard } from '../queries/fighters';
import { recoveryOf, staysDown } from '../queries/recoveries';
import { makeRoll, type Turn } from '../turn';
import { settleBody } from './harm';

export function recoverySystem(turn: Turn) {
  const { world } = turn;
  for (const fighter of fightersWhere(world, (id) => isOnBoard(world, id) && world.body[id].state === 'down')) {
    if (staysDown(turn, fighter)) continue;
    const { body } = makeRoll(turn, fighter, { purpose: 'recovery', dice: 1 }, ([face]) =>
      recoveryOf(turn, fighter, world.body[fighter], face),
    );
    settleBody(turn, fighter, body);
  }
}
