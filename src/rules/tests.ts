// Characteristic and Leadership tests.
import { sum } from './dice';
import { type Modifier, type Threshold, totalOf } from './roll';
import { throwsOf } from './throws';

/** A 6 always fails, and modifiers never take the characteristic below 1. */
export function characteristicTest(name: string, value: number, modifiers: Modifier[] = []): Threshold {
  return {
    need: Math.min(5, Math.max(1, value + totalOf(modifiers))),
    basis: { label: name, value },
    modifiers,
    under: true,
  };
}

export const disengageTest = (initiative: number) =>
  characteristicTest('Initiative', initiative, [{ label: 'Breaking away', value: -1 }]);

export function leadershipTest(label: string, value: number): Threshold {
  return { need: value, basis: { label, value }, modifiers: [], under: true };
}

export const meets = ({ need, under }: Threshold, faces: readonly number[]) =>
  under ? sum(faces) <= need : sum(faces) >= need;

export const chanceToMeet = (threshold: Threshold, dice: number) =>
  sum(throwsOf(dice, 6).map(({ faces, chance }) => (meets(threshold, faces) ? chance : 0)));
