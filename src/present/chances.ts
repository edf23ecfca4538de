// The chances of rolls that are no part of an attack, found by putting every throw to the rule itself.
import { nerveTestOf } from '../battle/queries/morale';
import { recoveryOf, staysDown, treatmentOf } from '../battle/queries/recoveries';
import type { FighterId, Table, World } from '../battle/world';
import type { Body } from '../rules/body';
import { sum } from '../rules/dice';
import { nerveVerdict } from '../rules/morale';
import { isCertain } from '../rules/roll';
import { throwsFor } from '../rules/tests';
import { throwsOf } from '../rules/throws';

export function rallyChance(table: Table, id: FighterId) {
  const { threshold } = nerveTestOf(table, id);
  const throws = throwsFor({ dice: isCertain(threshold) ? 0 : 2, threshold });
  return sum(throws.map(({ faces, chance }) => (nerveVerdict(threshold, faces) === 'pass' ? chance : 0)));
}

/** The states in which one die can leave a fighter. */
export function statesAfter(rule: (face: number) => { body: Body }) {
  const states = new Map<Body['state'], { body: Body; chance: number }>();
  for (const { faces, chance } of throwsOf(1, 6)) {
    const { body } = rule(faces[0]);
    states.set(body.state, { body, chance: chance + (states.get(body.state)?.chance ?? 0) });
  }
  return states;
}

export function recoveriesOf(table: Table, id: FighterId) {
  const body = table.world.body[id];
  return statesAfter((face) => (staysDown(table, id) ? { body } : recoveryOf(table, id, body, face)));
}

export const treatmentsOf = (world: World, id: FighterId) => statesAfter((face) => treatmentOf(world, id, face));
