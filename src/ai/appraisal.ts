// Scores attacks by their exact odds.

import { combatantOf, contextOf } from '../battle/queries/fighters';
import { chargeEndings, fightBetween, footingsOf, meleeGripsOf, overwatchChoices } from '../battle/queries/fights';
import { shotAt } from '../battle/queries/shots';
import { supposing } from '../battle/queries/supposing';
import type { Choice } from '../battle/turn';
import type { FighterId, Table } from '../battle/world';
import type { Route } from '../board/paths';
import { attackOdds } from '../rules/attack/attackOdds';
import { planFight } from '../rules/attack/planFight';
import type { ShotSituation } from '../rules/attack/planShot';
import { best, type Scored } from './best';
import { keptScore } from './keptScores';
import { gainOf } from './worth';

export function shotGain(table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) {
  return keptScore(table.world, shooter, target, ['shot', situation], () =>
    gainOf(table.world, [shooter, target], attackOdds(shotAt(table, shooter, target, situation)).endings),
  );
}

/** What a charge on level ground would gain with the best weapons to hand, wherever the two are now. */
export function brawlGain(table: Table, attacker: FighterId, target: FighterId) {
  const { world } = table;
  const gainWith = (held: readonly number[]) => {
    const pair = [{ ...combatantOf(world, attacker), held }, combatantOf(world, target)] as const;
    return gainOf(
      world,
      [attacker, target],
      attackOdds(planFight(contextOf(table), pair, [{ charging: true }, {}])).endings,
    );
  };
  return keptScore(world, attacker, target, ['brawl'], () =>
    Math.max(...meleeGripsOf({ ...world, activation: null }, attacker).map(gainWith)),
  );
}

/** The grip that does best in a fight that the attacker starts from where it stands. */
export function bestGrip(table: Table, attacker: FighterId, target: FighterId, charging: boolean) {
  const footings = footingsOf(table.world, attacker, target, { charging });
  const options = meleeGripsOf(table.world, attacker).map((held) => ({
    held,
    score: keptScore(table.world, attacker, target, ['fight', held, footings], () => {
      const attack = fightBetween(supposing(table, attacker, { held }), attacker, target, { charging });
      return gainOf(table.world, [attacker, target], attackOdds(attack).endings);
    }),
  }));
  return best(options) ?? options[0];
}

/** The defender's best answer to a charger who has arrived; the score is the defender's. */
export function bestReply(table: Table, charger: FighterId, defender: FighterId): Scored & { choice: Choice } {
  const options = overwatchChoices(table, defender).map((choice) => ({
    choice,
    score: -gainOf(table.world, [charger, defender], chargeEndings(table, charger, defender, choice)),
  }));
  return best(options) ?? options[0];
}

/** A charge along one route with the best grip, before any overwatch. */
export const appraiseCharge = (table: Table, charger: FighterId, target: FighterId, route: Route) => ({
  route,
  ...bestGrip(supposing(table, charger, { at: route.cell }), charger, target, true),
});
