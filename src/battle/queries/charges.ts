// How a charge can end: fear, then overwatch, then the fight. The charger is the attacker throughout.

import { attackOdds, type Ending, scaled, unchanged } from '../../rules/attack/attackOdds';
import { ATTACKER, TARGET } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { RUINED } from '../../rules/steps/hazard';
import { chanceToMeet } from '../../rules/tests';
import type { Choice } from '../questions';
import { sneakOf } from '../stealth/sneakingUp';
import type { FighterId, Table } from '../world';
import { engagedWith, natureOf, strideOf } from './fighters';
import { fightBetween } from './fights';
import { armAt, gunsOf, reacts, stanceOf } from './guns';
import { fearTestOf } from './morale';
import { hasMoved, shotAt, shotSituation } from './shots';
import { supposing } from './supposing';

/** What a fighter may do about a charger who has just reached it: hold fire (null), or fire one weapon in hand. */
export function overwatchChoices(table: Table, defender: FighterId): Choice[] {
  const { world } = table;
  const busy = world.reactedIn[defender] === world.round || engagedWith(world, defender).length > 1;
  if (busy || natureOf(world, defender).seats || world.nerve[defender].broken || strideOf(table, defender).unable)
    return [null];
  const ready = gunsOf(world, defender).filter(({ slot, mode }) => {
    const arm = armAt(world, defender, slot);
    const { stationary, slow, barred } = stanceOf(table, defender, slot);
    const braced = !(hasMoved(world, defender) && stationary) && !slow && !barred;
    return mode === 'single' && reacts(arm) && world.arms[defender].held.includes(arm.host) && braced;
  });
  return [null, ...ready.map(({ slot }) => slot)];
}

export const overwatchShot = (table: Table, defender: FighterId, charger: FighterId, slot: number) =>
  shotAt(table, defender, charger, shotSituation(table, defender, charger, { slot, mode: 'single' }, 'charge'));

/** For a charger who has arrived at a defender who stands firm. `simplify` may drop what the caller has no use for. */
export function chargeEndings(
  table: Table,
  charger: FighterId,
  defender: FighterId,
  choice: Choice,
  tactic?: string,
  simplify = (fight: Attack) => fight,
): readonly Ending[] {
  if (choice === null)
    return attackOdds(simplify(fightBetween(table, charger, defender, { charging: true, tactic }))).endings;
  const overwatch = overwatchShot(table, defender, charger, choice);
  const { host, supply } = armAt(table.world, defender, choice);
  const { held, jammed } = table.world.arms[defender];
  const ruined = (due: readonly string[]) => ({
    jammed: [...jammed, supply],
    held: held.filter(
      (slot) => slot !== host || !(overwatch.parties[ATTACKER].ammo?.explosion || due.includes(RUINED)),
    ),
  });
  return attackOdds(overwatch).endings.flatMap(({ end: shot, chance }): Ending[] => {
    const bodies = [shot.bodies[TARGET], shot.bodies[ATTACKER]] as const;
    const ranDry = shot.jammed[ATTACKER];
    if (bodies.some(({ state }) => state !== 'standing') || shot.footing === 'fell')
      return [{ chance, end: { ...shot, bodies, jammed: [false, ranDry] } }];
    const after = supposing(supposing(table, charger, { body: bodies[0] }), defender, {
      body: bodies[1],
      ...(ranDry && ruined(shot.due)),
    });
    const fight = fightBetween(after, charger, defender, { charging: true, tactic, firedOverwatch: true });
    return scaled(attackOdds(simplify(fight)).endings, chance).map(({ end, chance }) => ({
      chance,
      end: { ...end, jammed: [end.jammed[ATTACKER], end.jammed[TARGET] || ranDry] },
    }));
  });
}

/** The chances that the charger dares, and that the defender stands firm. */
export function courageIn(table: Table, charger: FighterId, defender: FighterId) {
  const chance = (test: ReturnType<typeof fearTestOf>) => (test ? chanceToMeet(test.threshold, 2) : 1);
  return {
    dares: chance(fearTestOf(table, charger, defender, false)),
    stands: chance(fearTestOf(table, defender, charger, true)),
  };
}

/** A charge's endings once fear is allowed for, from those when the defender stands firm and when it is cowed. */
export function withFear(
  table: Table,
  charger: FighterId,
  defender: FighterId,
  firm: readonly Ending[],
  cowed: () => readonly Ending[],
) {
  const { dares, stands } = courageIn(table, charger, defender);
  const { body } = table.world;
  if (dares === 1 && stands === 1) return firm;
  const balked = unchanged([body[charger], body[defender]], 1 - dares);
  // It never arrived, which is as good as having fallen on the way.
  const stayed: Ending = { ...balked, end: { ...balked.end, footing: 'fell' } };
  return [...scaled(firm, dares * stands), ...scaled(cowed(), dares * (1 - stands)), stayed];
}

/** For a charge that has yet to be declared, on a table where the charger has already arrived. */
export function chargeOdds(table: Table, charger: FighterId, defender: FighterId, choice: Choice, tactic?: string) {
  const cowed = () =>
    attackOdds(fightBetween(table, charger, defender, { charging: true, tactic, afraid: true })).endings;
  const open = withFear(table, charger, defender, chargeEndings(table, charger, defender, choice, tactic), cowed);
  const sneak = sneakOf(table, charger, defender);
  if (!sneak) return open;
  const unheard = chanceToMeet(sneak.threshold, 1);
  return [...scaled(attackOdds(sneak.attack).endings, unheard), ...scaled(open, 1 - unheard)];
}
