// The rolls that can get a Down fighter back on its feet.
import { plainStrike } from '../../rules/attack/planStrike';
import { type Body, fleshWoundLimit, recover, stoodUp, takenOut } from '../../rules/body';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, traitsOf } from './fighters';

export const TREATED_ON = 4;

export const staysDown = (table: Table, id: FighterId) => traitsOf(table, id).some((hooks) => hooks.staysDown);

/** A fighter's roll at the end of the round, were it Down like this. */
export function recoveryOf(table: Table, id: FighterId, body: Body, face: number) {
  const fighter = { ...combatantOf(table.world, id), body };
  const injury = plainStrike('mishap', '', 0);
  for (const hooks of traitsOf(table, id)) hooks.defend?.(injury, fighter, contextOf(table));
  const reprieve = injury.reprieve && !body.spent.includes(injury.reprieve.trait) ? injury.reprieve : undefined;
  const result = recover(body, fleshWoundLimit(fighter.kit.stats), face, reprieve?.trait);
  return { ...result, cause: result.body.spent === body.spent ? undefined : reprieve?.cause };
}

export function treatmentOf(
  world: World,
  id: FighterId,
  face: number,
): { verdict: 'fleshWound' | 'down' | 'out'; body: Body } {
  const body = world.body[id];
  if (face <= TREATED_ON)
    return { verdict: 'fleshWound', body: stoodUp(body, fleshWoundLimit(world.fighter[id].stats)) };
  return face < 6 ? { verdict: 'down', body } : { verdict: 'out', body: takenOut(body) };
}
