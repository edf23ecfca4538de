import { hasFeat, inContact, isOnBoard, isStanding, nameOf, teamOf } from '../queries/fighters';
import { staysDown, treatmentOf } from '../queries/recoveries';
import { settleBody } from '../systems/harm';
import { makeRoll } from '../turn';
import type { FighterId, Table } from '../world';
import type { Handler, Refusal } from './command';
import { whyNotStoop } from './limits';
import { finishAttack } from './shooting';

/** Wherever the two are. */
export function whyNotPatient(table: Table, id: FighterId, target: FighterId): Refusal {
  const { world } = table;
  if (!isOnBoard(world, target)) return 'That fighter is not on the board.';
  if (teamOf(world, id) !== teamOf(world, target)) return `${nameOf(world, target)} is an enemy.`;
  if (isStanding(world, target)) return `${nameOf(world, target)} is not Down.`;
  if (!hasFeat(table, id, 'treat')) return `${nameOf(world, id)} needs a medi-pack and the Medic skill.`;
  if (staysDown(table, target)) return `${nameOf(world, target)} is past a medi-pack's help.`;
}

export const treat: Handler<'treat'> = {
  check(table, { fighter, target }) {
    const { world } = table;
    const refusal = whyNotStoop(world, fighter) ?? whyNotPatient(table, fighter, target);
    if (refusal || inContact(world, fighter, target)) return refusal;
    return `${nameOf(world, fighter)} must first walk next to ${nameOf(world, target)}.`;
  },
  run(turn, { fighter, target }) {
    turn.emit({ type: 'treated', fighter, target });
    const { body } = makeRoll(turn, target, { purpose: 'treatment', dice: 1 }, ([face]) =>
      treatmentOf(turn.world, target, face),
    );
    settleBody(turn, target, body);
    finishAttack(turn, fighter);
  },
};
