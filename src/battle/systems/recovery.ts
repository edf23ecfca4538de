import { fleshWoundLimit, recover } from '../../rules/body';
import { fightersWhere, isOnBoard } from '../queries/fighters';
import { makeRoll, type Turn } from '../turn';
import { settleBody } from './harm';

export function recoverySystem(turn: Turn) {
  const { world } = turn;
  for (const fighter of fightersWhere(world, (id) => isOnBoard(world, id) && world.body[id].state === 'down')) {
    const { body } = makeRoll(turn, fighter, { purpose: 'recovery', dice: 1 }, ([face]) =>
      recover(world.body[fighter], fleshWoundLimit(world.fighter[fighter].stats), face),
    );
    settleBody(turn, fighter, body);
  }
}
