// A shot at a ridden mount is one of two attacks, by a roll that comes first.
import { armAt } from '../../../battle/queries/guns';
import { shotAt, shotAtRider } from '../../../battle/queries/shots';
import { STRIKES_MOUNT } from '../../../battle/riding/mishaps';
import { outriderOf } from '../../../battle/riding/queries';
import type { FighterId, Table } from '../../../battle/world';
import { attackOdds, type Ending, scaled, unchanged } from '../../../rules/attack/attackOdds';
import type { ShotSituation } from '../../../rules/attack/planShot';
import { ATTACKER, TARGET } from '../../../rules/sequence/sequence';
import type { Attack } from '../../../rules/steps/attack';
import { chanceToMeet } from '../../../rules/tests';

export interface Struck {
  victim: FighterId;
  attack: Attack;
  /** That the shot falls on this one. */
  chance: number;
}

/** The target first, and then any rider. */
export function struckBy(table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation): Struck[] {
  const attack = shotAt(table, shooter, target, situation);
  const rider = outriderOf(table.world, target, armAt(table.world, shooter, situation.slot));
  if (rider === undefined) return [{ victim: target, attack, chance: 1 }];
  const chance = chanceToMeet(STRIKES_MOUNT, 1);
  return [
    { victim: target, attack, chance },
    { victim: rider, attack: shotAtRider(table, shooter, rider, situation, attack), chance: 1 - chance },
  ];
}

/** They include the shot's falling on the other. */
export function endingsFor({ attack, chance }: Struck): readonly Ending[] {
  const { endings } = attackOdds(attack);
  if (chance === 1) return endings;
  const spared = unchanged([attack.parties[ATTACKER].body, attack.parties[TARGET].body], 1 - chance);
  return [...scaled(endings, chance), spared];
}

/** For what becomes of the shooter, whoever is struck. */
export const endingsAmong = (all: readonly Struck[]) =>
  all.flatMap(({ attack, chance }) => scaled(attackOdds(attack).endings, chance));
