// Scores attacks by their exact odds. Planning an attack costs far more than looking its score up, and the same few
// match-ups come round again and again, so scores are kept by everything that the plan is made from.

import { combatantOf, contextOf } from '../battle/queries/fighters';
import { chargeEndings, fightBetween, footingsOf, meleeGripsOf, overwatchChoices } from '../battle/queries/fights';
import { shotAt } from '../battle/queries/shots';
import { supposing } from '../battle/queries/supposing';
import type { Choice } from '../battle/turn';
import type { FighterId, Table, World } from '../battle/world';
import type { Route } from '../board/paths';
import { attackOdds } from '../rules/attack/attackOdds';
import { planFight } from '../rules/attack/planFight';
import type { ShotSituation } from '../rules/attack/planShot';
import { best, type Scored } from './best';
import { gainOf } from './worth';

const MAX_KEPT = 100_000;
const keptByTerms = new WeakMap<World['terms'], Map<string, number>>();
const serials = new WeakMap<object, number>();
let serialCount = 0;

function signatureOf({ fighter, body, arms }: World, id: FighterId) {
  if (!serials.has(fighter[id])) serials.set(fighter[id], serialCount++);
  const { state, wounds, fleshWounds } = body[id];
  return `${serials.get(fighter[id])}${state}${wounds},${fleshWounds}h${arms[id].held}j${arms[id].jammed}`;
}

function kept(world: World, attacker: FighterId, target: FighterId, detail: string, work: () => number) {
  const scores = keptByTerms.get(world.terms) ?? new Map<string, number>();
  const key = `${signatureOf(world, attacker)} ${signatureOf(world, target)} ${detail}`;
  let score = scores.get(key);
  if (score === undefined) {
    score = work();
    if (scores.size === MAX_KEPT) scores.clear();
    keptByTerms.set(world.terms, scores.set(key, score));
  }
  return score;
}

export function shotGain(table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) {
  return kept(table.world, shooter, target, Object.values(situation).join(), () =>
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
  return kept(world, attacker, target, 'brawl', () =>
    Math.max(...meleeGripsOf({ ...world, activation: null }, attacker).map(gainWith)),
  );
}

/** The grip that does best in a fight that the attacker starts from where it stands. */
export function bestGrip(table: Table, attacker: FighterId, target: FighterId, charging: boolean) {
  const footings = footingsOf(table.world, attacker, target, { charging }).flatMap(Object.values).join();
  const options = meleeGripsOf(table.world, attacker).map((held) => ({
    held,
    score: kept(table.world, attacker, target, `${held} ${footings}`, () => {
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
