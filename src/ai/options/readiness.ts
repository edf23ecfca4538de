// A fighter defends with what it holds. One who is not about to attack may as well be holding a blade when the charge comes.
import { type Order, refusalOf } from '../../battle/commands/handlers';
import { standingEnemiesOf } from '../../battle/queries/fighters';
import { dearestGripOf } from '../../battle/queries/fights';
import { supposing } from '../../battle/queries/supposing';
import type { FighterId, Table } from '../../battle/world';
import { walkingCosts } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import { sum } from '../../rules/dice';
import { brawlGain } from '../scoring/appraisal';
import { paceOf } from '../scoring/sizeUp';

/** In fighters. A smaller gain is not worth the shot that a gun would have at the charger. */
const WORTH_DRAWING = 0.05;

/** The change of weapons to make before going to rest in a cell, if any. */
export function armingFor(table: Table, fighter: FighterId, cell: Cell): Order | undefined {
  const { world } = table;
  const chargers = standingEnemiesOf(world, fighter).filter(
    (enemy) => walkingCosts(world.terrain, world.position[enemy])[cell] <= 2 * paceOf(table, enemy) + 2,
  );
  if (!chargers.length) return;
  const order = { type: 'arm', fighter, held: dearestGripOf(world, fighter) } as const;
  if (refusalOf(table, order)) return;
  const harmOn = (there: Table) => sum(chargers.map((enemy) => brawlGain(there, enemy, fighter)));
  return harmOn(table) - harmOn(supposing(table, fighter, order)) > WORTH_DRAWING ? order : undefined;
}
