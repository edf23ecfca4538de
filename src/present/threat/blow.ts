// What one attack does to the quarry.
import type { MeleeStyle } from '../../battle/queries/fights';
import type { Gun } from '../../battle/world';
import { type Ending, fatesOf } from '../../rules/attack/attackOdds';
import type { Body } from '../../rules/body';
import { ATTACKER, TARGET } from '../../rules/sequence/sequence';
import { hurtChance, takeDownChance } from '../guide/odds/sheets';
import { remember } from '../remember';

/** One way for the quarry to come through an attack. */
interface Escape {
  chance: number;
  body: Body;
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

export const keyOfBody = ({ wounds, fleshWounds, marks, spent }: Body) => `${wounds} ${fleshWounds} ${marks} ${spent}`;

export function blowOf(using: Blow['using'], before: Body, endings: readonly Ending[], answered = false): Blow {
  const melee = !('slot' in using);
  const escapes = new Map<string, Escape>();
  for (const { end, chance } of endings) {
    const body = end.bodies[TARGET];
    if (body.state !== before.state) continue;
    // In a charge, the one who can fall is the charger.
    const fell = !melee && end.footing === 'fell';
    const engaged =
      melee && end.footing !== 'fell' && !end.due.includes('hurled') && end.bodies[ATTACKER].state === 'standing';
    const key = [keyOfBody(body), fell, engaged].join();
    remember(escapes, key, () => ({ chance: 0, body, fell, engaged })).chance += chance;
  }
  const fates = fatesOf(endings, TARGET, before);
  return { using, takeDown: takeDownChance(fates), hurt: hurtChance(fates), escapes: [...escapes.values()], answered };
}
