// Which sides would leave if the round's bottle tests were taken as things stand.
import { membersOf } from '../battle/queries/fighters';
import { bottleTestOf, bottleTestsDue } from '../battle/queries/morale';
import { teamsInPlay } from '../battle/queries/standings';
import { supposing } from '../battle/queries/supposing';
import type { Table } from '../battle/world';
import { NOWHERE } from '../board/terrain';
import { recoveriesOf } from '../present/chances';
import { chanceToMeet } from '../rules/tests';

function chanceToHold(table: Table, side: number): number {
  const taker = bottleTestOf(table, side);
  if (taker) return chanceToMeet(taker.test, 2);
  // Recovery comes first, and the bravest of those who get up takes the test.
  const risers = membersOf(table.world, side).flatMap((id) => {
    const up = table.world.body[id].state === 'down' && recoveriesOf(table, id).get('standing');
    return up ? { rises: up.chance, holds: chanceToHold(supposing(table, id, up), side) } : [];
  });
  return risers
    .sort((a, b) => a.holds - b.holds)
    .reduce((otherwise, { rises, holds }) => rises * holds + (1 - rises) * otherwise, 0);
}

function without(table: Table, side: number) {
  return membersOf(table.world, side).reduce((there, id) => supposing(there, id, { at: NOWHERE }), table);
}

/** Each way that the tests could go. The side that has lost most tests first, and equals roll off. */
export function afterDueTests(table: Table, due = bottleTestsDue(table)): { table: Table; chance: number }[] {
  if (!due.length || teamsInPlay(table.world).length < 2) return [{ table, chance: 1 }];
  const worst = Math.max(...due.map(({ rank }) => rank));
  const first = due.filter(({ rank }) => rank === worst);
  return first.flatMap(({ side }) => {
    const holds = chanceToHold(table, side);
    const rest = due.filter((each) => each.side !== side);
    const onwards = (there: Table, share: number) =>
      afterDueTests(there, rest).map((way) => ({ ...way, chance: (way.chance * share) / first.length }));
    return [...onwards(table, holds), ...onwards(without(table, side), 1 - holds)];
  });
}
