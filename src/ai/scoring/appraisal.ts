// Scores attacks by their exact odds.

import type { Grip } from '../../battle/grips';
import { chargeEndings, courageIn, overwatchChoices } from '../../battle/queries/charges';
import { combatantOf, contextOf, isVehicle, natureOf } from '../../battle/queries/fighters';
import type { Onset } from '../../battle/queries/fights';
import { dearestGripOf, fightBetween, footingsOf, meleeStylesOf } from '../../battle/queries/fights';
import { armAt, gunsOf, isTouch } from '../../battle/queries/guns';
import { shotAt } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import type { Choice, OverwatchQuestion } from '../../battle/questions';
import { isUnderWay } from '../../battle/riding/queries';
import type { FighterId, Table } from '../../battle/world';
import type { Route } from '../../board/paths';
import { attackOdds, type Ending, expected } from '../../rules/attack/attackOdds';
import { shootersHalf, targetsHalf, withoutAmmo } from '../../rules/attack/halves';
import { planFight } from '../../rules/attack/planFight';
import type { ShotSituation } from '../../rules/attack/planShot';
import type { Body } from '../../rules/body';
import { sum } from '../../rules/dice';
import { ATTACKER, type Pair, type Role, TARGET } from '../../rules/sequence/sequence';
import { withBody } from '../../rules/steps/attack';
import { best, type Scored } from '../best';
import { keptScore, matchupOf } from './keptScores';
import { gainOf, lossOf, priceOfUsing, worthOf } from './worth';

/** As `gainOf`, but a mark that says what it costs is taken at its word. */
export function meleeGain({ world, ruleset }: Table, pair: Pair<FighterId>, endings: readonly Ending[]) {
  if (!world.terms.rules) return gainOf(world, pair, endings);
  const burdenOf = ({ marks }: Body) => sum(marks.map((mark) => ruleset.traits[mark].hampers ?? 0));
  const lossTo = (role: Role) => {
    const [fighter, before] = [world.fighter[pair[role]], world.body[pair[role]]];
    const isSlight = (mark: string) => ruleset.traits[mark].hampers && !before.marks.includes(mark);
    const unburdened = endings.map(({ end, chance }) => {
      const body = end.bodies[role];
      return { chance, end: withBody(end, role, { ...body, marks: body.marks.filter((mark) => !isSlight(mark)) }) };
    });
    return (
      lossOf(world, pair[role], role, unburdened) +
      expected(endings, ({ bodies }) => worthOf(fighter, bodies[role]) * (burdenOf(bodies[role]) - burdenOf(before)))
    );
  };
  return lossTo(TARGET) - lossTo(ATTACKER);
}

/** A flat list is several times quicker to look up than the situation itself. */
function figuresIn(situation: ShotSituation) {
  const { slot, mode, range, cover, moved, ran, smoke, reaction, hiding, inMelee, cells, steady, drop, share } =
    situation;
  return ['shot', slot, mode, range, cover, moved, ran, smoke, reaction, hiding, inMelee, cells, steady, drop, share];
}

export function shotGain(table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) {
  const { world } = table;
  return keptScore(world, shooter, target, figuresIn(situation), () => {
    const attack = shotAt(table, shooter, target, situation);
    const harm = lossOf(world, target, TARGET, attackOdds(targetsHalf(attack)).endings);
    const risk = lossOf(world, shooter, ATTACKER, attackOdds(shootersHalf(attack)).endings);
    return harm - risk - priceOfUsing(armAt(world, shooter, situation.slot));
  });
}

/** What a ram, or the like, would gain once it was next to its target. */
export const touchGain = (table: Table, attacker: FighterId, target: FighterId) =>
  Math.max(
    0,
    ...gunsOf(table.world, attacker)
      .filter(({ slot }) => isTouch(armAt(table.world, attacker, slot)))
      .map((gun) => shotGain(table, attacker, target, { range: 'short', cover: 0, moved: true, ...gun })),
  );

/** Roughly what a charge on level ground would gain with its dearest weapons, wherever the two are now. */
export function brawlGain(table: Table, attacker: FighterId, target: FighterId) {
  const matchup = matchupOf(table.world, attacker, target);
  matchup.brawl ??= freshBrawlGain(table, attacker, target);
  return matchup.brawl;
}

function freshBrawlGain(table: Table, attacker: FighterId, target: FighterId) {
  const { world } = table;
  if (isVehicle(world, attacker) || natureOf(world, attacker).elusive) return touchGain(table, attacker, target);
  if (natureOf(world, target).elusive || isUnderWay(world, target)) return 0;
  const held = dearestGripOf({ ...world, activation: null }, attacker);
  const pair = [{ ...combatantOf(world, attacker), held }, combatantOf(world, target)] as const;
  const attack = planFight(contextOf(table), pair, [{ charging: true }, {}]);
  return meleeGain(table, [attacker, target], attackOdds(withoutAmmo(attack)).endings);
}

export function fightGain(
  table: Table,
  attacker: FighterId,
  target: FighterId,
  held: Grip,
  onset: Onset,
  footings = footingsOf(table.world, attacker, target, onset),
) {
  const { world } = table;
  const detail = ['fight', held, ...Object.values(footings[ATTACKER]), ...Object.values(footings[TARGET])];
  return keptScore(world, attacker, target, detail, () => {
    const attack = fightBetween(supposing(table, attacker, { held }), attacker, target, onset);
    return meleeGain(table, [attacker, target], attackOdds(withoutAmmo(attack)).endings);
  });
}

/** The grip and tactic that do best in a fight that the attacker starts from where it stands. */
export function bestStyle(table: Table, attacker: FighterId, target: FighterId, charging: boolean) {
  const { dares, stands } = charging ? courageIn(table, attacker, target) : { dares: 1, stands: 1 };
  const plain = footingsOf(table.world, attacker, target, { charging });
  const gainWith = (held: Grip, onset: Onset) =>
    fightGain(table, attacker, target, held, onset, onset.tactic || onset.afraid ? undefined : plain);
  // A charger is appraised where it would arrive, so it seems engaged, and a book has tactics for that alone.
  const styles = meleeStylesOf(table, attacker, table.world.terms.rules && charging);
  const options = styles.map(({ held, tactic }) => {
    const cowed = stands < 1 ? gainWith(held, { charging, tactic, afraid: true }) : 0;
    return { held, tactic, score: dares * (stands * gainWith(held, { charging, tactic }) + (1 - stands) * cowed) };
  });
  return best(options) ?? options[0];
}

/** The defender's best answer to a charger who has arrived; the score is the defender's. */
export function bestReply(
  table: Table,
  charger: FighterId,
  defender: FighterId,
  tactic?: string,
): Scored & { choice: Choice } {
  const options = overwatchChoices(table, defender).map((choice) => ({
    choice,
    score: -meleeGain(table, [charger, defender], chargeEndings(table, charger, defender, choice, tactic, withoutAmmo)),
  }));
  return best(options) ?? options[0];
}

/** A charge along one route with the best grip, before any overwatch. */
export const appraiseCharge = (table: Table, charger: FighterId, target: FighterId, route: Route) => ({
  route,
  ...bestStyle(supposing(table, charger, { at: route.cell }), charger, target, true),
});

export const answerByOdds = (table: Table, { charger, fighter, tactic }: OverwatchQuestion) =>
  bestReply(table, charger, fighter, tactic).choice;
