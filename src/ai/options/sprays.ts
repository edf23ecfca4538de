// What a spray of fire is worth, friends in it included.
import type { CommandOf } from '../../battle/commands/command';
import { refusalOf } from '../../battle/commands/handlers';
import { whyNotAim } from '../../battle/commands/shooting';
import { enemiesOf, teamOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import { sharedShots, shotSituation } from '../../battle/queries/shots';
import { sprayedBy, spraysOf } from '../../battle/queries/sprays';
import type { FighterId, Table } from '../../battle/world';
import { shotGain } from '../scoring/appraisal';
import { WEIGHTS } from '../weights';
import type { Option } from './options';

export function sprayGain(table: Table, order: CommandOf<'shoot'>) {
  const { world } = table;
  const { fighter, target, slot } = order;
  const { shots } = armAt(world, fighter, slot);
  const parts = sharedShots(table, fighter, sprayedBy(table, fighter, target, slot), order, shots);
  const gains = parts.map((part) => shotGain(table, fighter, part.target, part.situation));
  // Shares leave out the ammo rolls, which each victim's shots may bring on.
  const ammo = gains[0] - shotGain(table, fighter, target, shotSituation(table, fighter, target, order));
  const weight = (id: FighterId) => (teamOf(world, id) === teamOf(world, fighter) ? -WEIGHTS.friendlyFire : 1);
  return parts.reduce((total, part, place) => total + weight(part.target) * gains[place] - ammo, 0);
}

export const sprayOptions = (table: Table, fighter: FighterId): Option[] =>
  spraysOf(table.world, fighter)
    .flatMap((gun) =>
      enemiesOf(table.world, fighter).map((target) => ({ type: 'shoot', fighter, target, ...gun }) as const),
    )
    .filter(
      ({ target, slot }) => !whyNotAim(table, fighter, target) && sprayedBy(table, fighter, target, slot).length > 1,
    )
    .filter((order) => !refusalOf(table, order))
    .map((order) => ({ order, score: sprayGain(table, order) }))
    .filter(({ score }) => score > 0);
