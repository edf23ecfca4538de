// What fighters are worth to their side, in rough units of one fresh ganger.

import type { FighterId, World } from '../../battle/world';
import type { Fighter } from '../../content/gang';
import type { Weapon } from '../../content/items';
import { type Ending, expected } from '../../rules/attack/attackOdds';
import { type Body, fleshWoundLimit, isLost } from '../../rules/body';
import { sum } from '../../rules/dice';
import type { Role } from '../../rules/sequence/sequence';
import { ATTACKER, type Pair, TARGET } from '../../rules/sequence/sequence';
import { SUPPRESSED } from '../../rules/steps/suppression';

const THRONES_PER_UNIT = 300;
const SPARE_WOUND = 0.45;
/** Half of those who are Down stand again, and they lose an activation. */
const DOWN_SHARE = 0.33;
/** A fighter with a wound pool fights as well on its last point as on its first, so much of its worth goes with that one. */
const LAST_POINT = 0.35;
const USUAL_POOL = 7;
const UNARMED_SHARE = 0.85;
/** A weapon that is lost in a fight is seldom the fighter's only one. */
const PISTOL_LOST_SHARE = 0.98;

/** What is left of a fighter whom an attack has set alight, webbed, blinded or paralysed. */
const AFFLICTED_SHARE = 0.62;
/** The share of a grenade's cost that using it now forgoes. */
const THRIFT = 0.4;

/** The shot that is forgone while a weapon recharges, as a share of its cost. */
const REST = 0.35;

export const priceOfUsing = ({ uses, cost, kind, recharges }: Weapon) =>
  (uses ? THRIFT * (kind === 'explosive' ? cost : 30) : recharges ? REST * cost : 0) / THRONES_PER_UNIT;

const priceOf = ({ weapons, leader }: Fighter) =>
  0.7 + sum(weapons.map(({ cost }) => cost)) / THRONES_PER_UNIT + (leader ? 0.15 : 0);

/** One who is made to duck loses a move, which is the whole activation of a heavy gunner or a brawler. */
export const suppressedShareOf = ({ weapons: [main] }: Fighter) =>
  main?.kind === 'basic' || main?.kind === 'special' ? 0.95 : 0.88;

export function worthOf(fighter: Fighter, body: Body, whole = priceOf(fighter)) {
  if (isLost(body)) return 0;
  const vigour = 1 - (0.7 * body.fleshWounds) / Math.max(1, fleshWoundLimit(fighter.stats));
  if (fighter.plating !== undefined)
    return (
      whole *
      vigour *
      (body.state === 'down' ? DOWN_SHARE / 2 : LAST_POINT + ((1 - LAST_POINT) * body.wounds) / USUAL_POOL)
    );
  return whole * vigour * (body.state === 'down' ? DOWN_SHARE : 1 + SPARE_WOUND * (body.wounds - 1));
}

/** What one of the two can expect to lose in an attack. */
export function lossOf(world: World, id: FighterId, role: Role, endings: readonly Ending[]) {
  const [fighter, body] = [world.fighter[id], world.body[id]];
  const whole = priceOf(fighter);
  const before = worthOf(fighter, body, whole);
  return expected(endings, ({ bodies, jammed, margin, due }) => {
    const suppressed = role === TARGET && due.includes(SUPPRESSED);
    const afflicted = bodies[role].marks.length > body.marks.length + Number(suppressed);
    return (
      before -
      worthOf(fighter, bodies[role], whole) *
        (afflicted ? AFFLICTED_SHARE : 1) *
        (suppressed ? suppressedShareOf(fighter) : 1) *
        (jammed[role] ? (margin === null ? UNARMED_SHARE : PISTOL_LOST_SHARE) : 1)
    );
  });
}

export const gainOf = (world: World, [attacker, target]: Pair<FighterId>, endings: readonly Ending[]) =>
  lossOf(world, target, TARGET, endings) - lossOf(world, attacker, ATTACKER, endings);
