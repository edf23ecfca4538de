// The arithmetic of a hit on a wound pool, which the steps and the odds panel share.
import { type Amount, diceOf } from '../../content/amount';
import { sum } from '../dice';
import type { Modifier, Total } from '../roll';

/** A hit takes (`dice` + `adds`) × its damage − `soak`. */
export interface Toll {
  dice: Amount;
  /** The rule that throws one more die, and drops the lowest. */
  twice: { cause: string } | undefined;
  adds: Total;
  soak: Total;
}

export function throwOfToll({ dice: amount, twice }: Toll) {
  const { dice, sides } = diceOf(amount);
  return { dice: dice + Number(Boolean(twice && dice)), sides };
}

/** `faces` are highest first. */
export function forceOf({ dice: amount, adds }: Toll, faces: readonly number[]) {
  const { dice, bonus } = diceOf(amount);
  return sum(faces.slice(0, dice)) + bonus + adds.value;
}

export const pointsOf = ({ soak }: Toll, force: number, times: number) => Math.max(0, force * times - soak.value);

export const negated = (parts: readonly Modifier[]) => parts.map(({ label, value }) => ({ label, value: -value }));
