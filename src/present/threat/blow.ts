// What one attack does to the quarry.
import type { MeleeStyle } from '../../battle/queries/fights';
import type { Gun } from '../../battle/world';
import { type Ending, fatesOf } from '../../rules/attack/attackOdds';
import type { Body } from '../../rules/body';
import { ATTACKER, TARGET } from '../../rules/sequence/sequence';
import { hurtChance, takeDownChance } from '../guide/odds/sheets';
import { remember } from '../remember';

/** One way for the quarry to come through an attack. */
export interface Escape {
  chance: number;
  body: Body;
  /** Equal for equal bodies. */
  health: string;
  fell: boolean;
  /** The attacker is left standing next to it. */
  engaged: boolean;
}

export interface Blow {
  /** A gun for a shot, and a grip and tactic for a fight. */
  using: Gun | MeleeStyle;
  takeDown: number;
  hurt: number;
  escapes: Escape[];
  /** The quarry answers with overwatch. */
  answered: boolean;
}

type Danger = Pick<Blow, 'takeDown' | 'hurt'>;

/** Worst first. Equal chances that were summed in another order differ in their last digits. */
export const byDanger = (a: Danger, b: Danger) =>
  Math.round((b.takeDown - a.takeDown) * 1e12) || Math.round((b.hurt - a.hurt) * 1e12);

export const healthOf = ({ wounds, fleshWounds, marks, spent }: Body) => `${wounds} ${fleshWounds} ${marks} ${spent}`;

/** Endings are kept and shared, and so are their bodies. */
const healths = new WeakMap<Body, string>();

function addEscape(escapes: Escape[], way: Escape) {
  const { health, fell, engaged } = way;
  const known = escapes.find((other) => other.health === health && other.fell === fell && other.engaged === engaged);
  if (known) known.chance += way.chance;
  else escapes.push(way);
}

/** One of several blows, each with its chance, or else none at all. */
export function oneOf(
  using: Blow['using'],
  body: Body,
  health: string,
  blows: readonly { blow: Blow; chance: number }[],
): Blow {
  const escapes: Escape[] = [];
  let [takeDown, hurt, missed] = [0, 0, 1];
  for (const { blow, chance } of blows) {
    takeDown += chance * blow.takeDown;
    hurt += chance * blow.hurt;
    missed -= chance;
    for (const way of blow.escapes) addEscape(escapes, { ...way, chance: chance * way.chance });
  }
  addEscape(escapes, { chance: Math.max(0, missed), body, health, fell: false, engaged: false });
  return { using, takeDown, hurt, escapes, answered: false };
}

export function blowOf(using: Blow['using'], before: Body, endings: readonly Ending[], answered = false): Blow {
  const melee = !('slot' in using);
  const escapes: Escape[] = [];
  for (const { end, chance } of endings) {
    const body = end.bodies[TARGET];
    if (body.state !== before.state) continue;
    // In a charge, the one who can fall is the charger.
    const fell = !melee && end.footing === 'fell';
    const engaged =
      melee && end.footing !== 'fell' && !end.due.includes('hurled') && end.bodies[ATTACKER].state === 'standing';
    addEscape(escapes, { chance, body, health: remember(healths, body, () => healthOf(body)), fell, engaged });
  }
  const fates = fatesOf(endings, TARGET, before);
  return { using, takeDown: takeDownChance(fates), hurt: hurtChance(fates), escapes, answered };
}
