import { membersOf } from '../battle/queries/fighters';
import { bottleTestOf, isBottleTestDue } from '../battle/queries/morale';
import { supposing } from '../battle/queries/supposing';
import type { FighterId, Table } from '../battle/world';
import { recoveriesOf } from '../present/chances';
import type { Body } from '../rules/body';
import { sum } from '../rules/dice';
import { chanceToMeet } from '../rules/tests';
import type { Harm } from './harms';

/** Each way that a fighter may end the round: after the attacks on it, and after its roll to recover. */
function endsOf(table: Table, id: FighterId, harms: readonly Harm[]): { body: Body; chance: number }[] {
  const body = table.world.body[id];
  let [spared, felled] = body.state === 'down' ? [0, 1] : [1, 0];
  for (const { fates: { down = 0, outOfAction = 0 } = {} } of harms.filter(({ victim }) => victim === id))
    [spared, felled] = [spared * (1 - down - outOfAction), felled * (1 - outOfAction) + spared * down];
  const recoveries = recoveriesOf(supposing(table, id, { body: { ...body, state: 'down' } }), id);
  return [
    { body, chance: spared },
    { body: { ...body, state: 'out' as const }, chance: 1 - spared - felled },
    ...Array.from(recoveries.values(), ({ body, chance }) => ({ body, chance: chance * felled })),
  ].filter(({ chance }) => chance > 0);
}

/** The chances that a side must test as the round ends, and that it leaves, given the attacks made on it since `start`. */
export function routChance(start: Table, side: number, harms: readonly Harm[]) {
  const members = membersOf(start.world, side);
  let ways = [{ table: start, chance: 1 }];
  for (const id of members) {
    const ends = endsOf(start, id, harms);
    ways = ways.flatMap((way) =>
      ends.map(({ body, chance }) => ({ table: supposing(way.table, id, { body }), chance: way.chance * chance })),
    );
  }
  const tested = ways.filter(({ table }) => isBottleTestDue(table, side));
  const failures = tested.map(({ table, chance }) => {
    const taker = bottleTestOf(table, side);
    return chance * (taker ? 1 - chanceToMeet(taker.test, 2) : 1);
  });
  return { tests: sum(tested.map(({ chance }) => chance)), flees: sum(failures) };
}
