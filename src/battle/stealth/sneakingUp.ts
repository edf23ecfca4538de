import { meleeSlots } from '../../rules/attack/draftFight';
import { draftStrike } from '../../rules/attack/planStrike';
import { planTest } from '../../rules/attack/planTest';
import { planBlow } from '../../rules/attack/planVolley';
import { combatantOf, contextOf, hasFeat } from '../queries/fighters';
import { armAt } from '../queries/guns';
import type { FighterId, Table } from '../world';

/** The test and the free blow of an unspotted charger who has the knack, and a melee weapon in hand. */
export function sneakOf(table: Table, id: FighterId, target: FighterId) {
  const { world } = table;
  if (!world.hidden.includes(id) || !hasFeat(table, id, 'sneakUp')) return;
  const [context, fighter] = [contextOf(table), combatantOf(world, id)];
  const slot = meleeSlots(fighter).find((each) => armAt(world, id, each).kind === 'melee');
  if (slot === undefined) return;
  const blow = draftStrike(context, 'melee', fighter, slot);
  return {
    threshold: planTest(context, fighter, 'i', 'sneaking'),
    attack: planBlow(context, fighter, combatantOf(world, target), blow),
  };
}
