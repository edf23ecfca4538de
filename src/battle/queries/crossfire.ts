// Shots out of a melee and into one, which only a book allows.
import { meleeSlots } from '../../rules/attack/draftFight';
import { draftStrike } from '../../rules/attack/planStrike';
import { planBlow } from '../../rules/attack/planVolley';
import type { FighterId, Table } from '../world';
import { combatantOf, contextOf, engagedWith, hasFeat, strideOf, teamOf } from './fighters';
import { armAt, stanceOf } from './guns';
import { hasMoved } from './shots';

/** Whether everyone else in the target's melee is safe from a shot at it. */
export function mayShootInto(table: Table, shooter: FighterId, target: FighterId) {
  const { world } = table;
  if (!world.terms.rules) return false;
  const trusts = (id: FighterId) => teamOf(world, id) === teamOf(world, shooter) && hasFeat(table, id, 'trustFriends');
  return (
    engagedWith(world, target).every((id) => id === shooter || trusts(id)) ||
    (!hasMoved(world, shooter) && hasFeat(table, shooter, 'pickTargets'))
  );
}

/** The opponents who have a free hit on one who fires this weapon. */
export const opportunistsOn = (table: Table, shooter: FighterId, slot: number) =>
  table.world.terms.rules && stanceOf(table, shooter, slot).inMelee === 'outwards'
    ? engagedWith(table.world, shooter).filter((rival) => !strideOf(table, rival).unable)
    : [];

/** One hit with the first blade in hand, or else with bare hands. */
export function freeHitOn(table: Table, victim: FighterId, rival: FighterId) {
  const { world } = table;
  const [context, striker] = [contextOf(table), combatantOf(world, rival)];
  const slot = meleeSlots(striker).find((each) => armAt(world, rival, each).kind === 'melee');
  return planBlow(context, striker, combatantOf(world, victim), draftStrike(context, 'melee', striker, slot));
}
