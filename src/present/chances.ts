// The chances of rolls that are no part of an attack, found by putting every throw to the rule itself.
import { nerveTestOf } from '../battle/queries/morale';
import type { FighterId, Table, World } from '../battle/world';
import { type Body, fleshWoundLimit, recover } from '../rules/body';
import { sum } from '../rules/dice';
import { nerveVerdict } from '../rules/morale';
import { throwsOf } from '../rules/throws';

export const rallyChance = (table: Table, id: FighterId) => {
  const test = nerveTestOf(table, id);
  return sum(throwsOf(2, 6).map(({ faces, chance }) => (nerveVerdict(test, faces) === 'pass' ? chance : 0)));
};

/** How a Down fighter's roll at the end of the round can leave it. `limit` is its limit of flesh wounds. */
export function recoveriesFrom(down: Body, limit: number) {
  const recoveries = new Map<Body['state'], { body: Body; chance: number }>();
  for (const { faces, chance } of throwsOf(1, 6)) {
    const { body } = recover(down, limit, faces[0]);
    recoveries.set(body.state, { body, chance: chance + (recoveries.get(body.state)?.chance ?? 0) });
  }
  return recoveries;
}

export const recoveriesOf = (world: World, id: FighterId) =>
  recoveriesFrom(world.body[id], fleshWoundLimit(world.fighter[id].stats));
